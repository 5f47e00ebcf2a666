//! Telling givens from entries when both are typeset: apps set them apart by colour or weight.

use super::look::{Look, Measure, difference};
use crate::engine::sudoku::{CellSet, Grid, Solutions, solve};
use crate::scan::correct::is_symmetric;
use crate::scan::layers::Colour;
use crate::scan::statistics::{best, mean};

/// No sudoku has fewer than 17 givens, but a few may be highlighted.
const FEWEST_ALIKE: usize = 14;
/// The log odds of a cell whose style is plain to see.
const SURE: f32 = 12.0;
/// Those of a cell whose style is hidden by a highlight. The rules may settle it.
const UNSURE: f32 = 0.3;

/// What a pen's colour may differ in, and how far apart two styles lie at least. Only the first
/// two can be trusted in a photo.
const TRAITS: [(Measure, f32); 3] =
    [(Look::blueness, 20.0), (Look::redness, 24.0), (|look| mean(look.pen), 22.0)];
/// How much heavier a bold face is at least, as a log.
const BOLDER: f32 = 0.22;

/// For each digit, the log odds that it is an entry. `None` if they all look alike.
///
/// `blanks` has the paper of each empty cell.
pub fn odds(looks: &[Look], blanks: &[Colour], is_screenshot: bool) -> Option<Vec<f32>> {
    let is_light_theme = 2 * looks.iter().filter(|look| look.is_dark()).count() > looks.len();
    let (plain, inverted): (Vec<&Look>, Vec<&Look>) =
        looks.iter().partition(|look| look.is_dark() == is_light_theme);
    // Some apps invert all the givens, or all the entries, and then it is a style like any other.
    let (plain, inverted) =
        if inverted.len() > 9 { (looks.iter().collect(), Vec::new()) } else { (plain, inverted) };

    let (mut givens, mut unsure) = by_pen(&plain, &inverted, blanks, is_screenshot);
    let is_sound =
        |style: &Vec<&Look>| is_sound(style) || is_sound(&[&style[..], &inverted[..]].concat());
    if is_screenshot && let Some(bold) = bold(&givens).filter(is_sound) {
        givens = bold;
    }
    let entries = plain.iter().filter(|look| !cells(&givens).contains(look.cell));
    let unshaded: Vec<Colour> = entries.map(|look| look.paper).chain(blanks.to_vec()).collect();
    if is_screenshot
        && let Some(shaded) = Some(shaded(&givens, &unshaded)).filter(is_sound)
        && shaded.len() < givens.len()
    {
        // A highlight is a shade too, and hides the one below it.
        let alike = |look: &Look| {
            shaded.iter().filter(|other| difference(look.paper, other.paper) < 5.0).count()
        };
        unsure =
            unsure | shaded.iter().filter(|look| alike(look) <= 9).map(|look| look.cell).collect();
        givens = shaded;
    }
    if givens.len() == plain.len() {
        return None;
    }

    // An inverted digit may lie on the colour that it would have had, if some do and some don't.
    let lies_on_given =
        |look: &Look| givens.iter().any(|given| difference(given.pen, look.paper) < 25.0);
    let on_given = inverted.iter().filter(|look| lies_on_given(look)).count();
    let (given_cells, inverted_cells) = (cells(&givens), cells(&inverted));
    let odds = |look: &Look| {
        let (is_given, is_sure) = if inverted_cells.contains(look.cell) {
            let is_telling = (1..inverted.len()).contains(&on_given);
            (lies_on_given(look), is_telling)
        } else {
            (given_cells.contains(look.cell), !unsure.contains(look.cell))
        };
        (if is_sure { SURE } else { UNSURE }) * if is_given { -1.0 } else { 1.0 }
    };
    Some(looks.iter().map(odds).collect())
}

/// Narrows the digits down to the givens, trait by trait. Also returns the highlighted cells.
fn by_pen<'a>(
    plain: &[&'a Look],
    inverted: &[&Look],
    blanks: &[Colour],
    is_screenshot: bool,
) -> (Vec<&'a Look>, CellSet) {
    let (mut givens, mut highlighted) = (plain.to_vec(), Vec::new());
    for &(measure, gap) in &TRAITS[..if is_screenshot { 3 } else { 2 }] {
        let styles = styles(&givens, measure, gap);
        let large = styles.iter().filter(|style| style.len() >= FEWEST_ALIKE);
        let Some(style) = best(large, |style| plausibility(style)) else { continue };
        let picked_out = styles.iter().filter(|style| is_highlight(style, plain, blanks)).flatten();
        let picked_out: Vec<&Look> = picked_out.chain(&highlighted).copied().collect();
        // On a screen, the first difference is believed even if the puzzle then isn't sound.
        let is_first = givens.len() + highlighted.len() == plain.len();
        if is_sound(style)
            || is_sound(&[&style[..], &picked_out[..], inverted].concat())
            || (is_first && is_screenshot)
        {
            (givens, highlighted) = (style.clone(), picked_out);
        }
    }
    (givens, cells(&highlighted))
}

/// The digits, parted wherever the measure leaps by `gap`.
fn styles<'a>(looks: &[&'a Look], measure: Measure, gap: f32) -> Vec<Vec<&'a Look>> {
    let mut looks = looks.to_vec();
    looks.sort_by(|a, b| measure(a).total_cmp(&measure(b)));
    looks.chunk_by(|a, b| measure(b) - measure(a) < gap).map(<[_]>::to_vec).collect()
}

/// Whether this is the style of a selection, which hides what kind of digit it is.
fn is_highlight(style: &[&Look], all: &[&Look], blanks: &[Colour]) -> bool {
    let [first, ..] = style else { return false };
    let papers = all.iter().map(|look| &look.paper).chain(blanks);
    let on_its_own_paper =
        papers.filter(|&&paper| difference(paper, first.paper) < 40.0).count() <= 9;
    style.iter().all(|look| look.digit == first.digit) && (on_its_own_paper || style.len() > 1)
}

/// The heavier digits, if there are two weights. Weights vary too much to leave a clean gap.
fn bold<'a>(looks: &[&'a Look]) -> Option<Vec<&'a Look>> {
    let mut looks = looks.to_vec();
    looks.sort_by(|a, b| a.weight.total_cmp(&b.weight));
    let weight = |looks: &[&Look]| mean(looks.iter().map(|look| look.weight));
    let leap = |cut: usize| weight(&looks[cut..]) - weight(&looks[..cut]);
    // Otsu's criterion: the cut that explains the most of the variance.
    let cut = best(1..looks.len(), |&cut| (cut * (looks.len() - cut)) as f32 * leap(cut).powi(2))?;
    (leap(cut) >= BOLDER).then(|| looks[cut..].to_vec())
}

/// The digits on a shade that is none of these papers.
fn shaded<'a>(looks: &[&'a Look], papers: &[Colour]) -> Vec<&'a Look> {
    let is_shaded = |look: &&Look| papers.iter().all(|&paper| difference(paper, look.paper) > 5.0);
    looks.iter().copied().filter(is_shaded).collect()
}

/// How much these digits look like a puzzle's givens. Those are usually the plainest and boldest.
fn plausibility(style: &[&Look]) -> f32 {
    let givens = grid(style);
    let boldness = |look: &&Look| {
        (look.contrast() - 2.0 * (look.blueness().abs() + look.redness().abs())) / 100.0
            + 3.0 * look.weight
    };
    let by_rules = match solve(&givens) {
        Solutions::One(_) => 4.0,
        Solutions::Many => 0.0,
        Solutions::None => -2.0,
    };
    by_rules + 4.0 * f32::from(is_symmetric(givens.filled())) + mean(style.iter().map(boldness))
}

fn is_sound(givens: &[&Look]) -> bool {
    matches!(solve(&grid(givens)), Solutions::One(_))
}

fn cells(looks: &[&Look]) -> CellSet {
    looks.iter().map(|look| look.cell).collect()
}

fn grid(looks: &[&Look]) -> Grid {
    let mut grid = Grid::EMPTY;
    looks.iter().for_each(|look| grid[look.cell] = Some(look.digit));
    grid
}
