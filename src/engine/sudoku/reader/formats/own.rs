//! Our own links and lines: a puzzle, and then fields between `&`.
//!
//! `p` is the puzzle, in any form that the reader knows; a line starts with it and has no `p=`.
//! `s` is the progress, and `m` the corner marks and colours. `diagonals`, `regions`, `cages` and
//! `sums` are rules. Any other field is ignored.

use super::link::{cells_in_link, is_link, leading, whole_puzzle};
use crate::engine::sudoku::Markup;
use crate::engine::sudoku::reader::cause::{Cause, Fault, Variant};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::limits::Budget;
use crate::engine::sudoku::reader::rules::{Regions, Rules};
use crate::engine::sudoku::reader::written::finding_of;
use percent_encoding::percent_decode_str;

/// Reads a field's text, which may be in any form that a whole text can be.
pub type ScanField = fn(&str, &mut Budget) -> Vec<Finding>;

const NAMES: [&str; 7] = ["p", "s", "m", "diagonals", "regions", "cages", "sums"];
/// Other sites have page numbers and dates in `p` and `s`. The smallest sudoku has this many cells.
const FEWEST_CELLS: usize = 16;

/// The known fields of a link or a line, still percent-encoded.
struct Fields<'a> {
    /// What stands before the first `&` of a line.
    head: Option<&'a str>,
    named: Vec<(&'a str, &'a str)>,
}

impl<'a> Fields<'a> {
    fn of(word: &'a str) -> Option<Self> {
        if !word.contains(['&', '=']) {
            return None;
        }
        // A browser does not hand the page a link's fragment.
        let fragment = word
            .find('?')
            .filter(|_| is_link(word))
            .and_then(|at| Some(at + word[at..].find('#')?));
        let word = &word[..fragment.unwrap_or(word.len())];
        let named: Vec<_> = word.split('&').filter_map(field).collect();
        let head = word
            .split_once('&')
            .map(|(head, _)| head)
            .filter(|head| !is_link(head) && field(head).is_none());
        (!named.is_empty()).then_some(Self { head, named })
    }

    fn get(&self, name: &str) -> Option<&'a str> {
        self.named.iter().find(|field| field.0 == name).map(|field| field.1)
    }

    /// The fields' rules, for a puzzle whose size was read from its cells.
    fn rules(&self, puzzle: Option<&Finding>) -> Rules {
        let side = match puzzle.and_then(|it| it.cause.as_ref()) {
            Some(Cause::Variant(Variant::Size(side))) => *side,
            _ => 9,
        };
        let regions = |labels: &str| Regions::labelled(leading(labels, "").as_bytes());
        Rules {
            regions: self.get("regions").map_or(Regions::Boxes, regions),
            has_diagonals: self.get("diagonals").is_some_and(|it| !matches!(it, "0" | "false")),
            has_cages: self.get("cages").or(self.get("sums")).is_some(),
            ..Rules::sized(side)
        }
    }
}

/// The name and the value of a known field, which may follow an address and its `?`.
fn field(part: &str) -> Option<(&str, &str)> {
    let starts = [0].into_iter().chain(part.match_indices('?').map(|(at, _)| at + 1));
    starts.map(|start| &part[start..]).find_map(|text| {
        let (name, rest) = text.split_at(leading(text, "_-").len());
        NAMES.contains(&name).then(|| (name, rest.strip_prefix('=').unwrap_or_default()))
    })
}

/// Whether a link has a field for a puzzle, and so is not just a key to one on a server.
pub fn has_puzzle_field(link: &str) -> bool {
    Fields::of(link).is_some_and(|fields| fields.get("p").or(fields.get("s")).is_some())
}

pub fn read(word: &str, budget: &mut Budget, scan: ScanField) -> Option<Vec<Finding>> {
    let fields = Fields::of(word)?;
    let mut read =
        |value: Option<&str>| value.map(|it| read_value(it, budget, scan)).unwrap_or_default();
    let mut puzzles = read(fields.get("p").or(fields.head));
    let progress = read(fields.get("s"));
    if let Some(refusal) = fields.rules(puzzles.first()).refusal() {
        let has_cells = || cells_in_link(word).is_some_and(|cells| cells.len() >= FEWEST_CELLS);
        return (!puzzles.is_empty() || !progress.is_empty() || has_cells()).then(|| vec![refusal]);
    }
    if puzzles.is_empty() {
        puzzles = progress;
    } else if fields.get("s").is_some() {
        add_progress(&mut puzzles[0], progress.into_iter().next());
    }
    let first = puzzles.first_mut()?;
    if let Some(markup) = fields.get("m") {
        add_markup(first, markup);
    }
    Some(puzzles)
}

/// A browser reads `+` as a space. But people paste forms that need it, and do not encode it.
fn read_value(value: &str, budget: &mut Budget, scan: ScanField) -> Vec<Finding> {
    let is_sound = |all: &[Finding]| all.first().is_some_and(|first| first.puzzle().is_ok());
    let spaced = read_encoded(&value.replace('+', " "), budget, scan);
    if !value.contains('+') || is_sound(&spaced) {
        return spaced;
    }
    let literal = read_encoded(value, budget, scan);
    let is_damaged = spaced.first().is_none_or(|it| matches!(it.cause, Some(Cause::Damaged(_))));
    if is_damaged || is_sound(&literal) { literal } else { spaced }
}

fn read_encoded(value: &str, budget: &mut Budget, scan: ScanField) -> Vec<Finding> {
    let text = percent_decode_str(value).decode_utf8_lossy();
    let mut findings = scan(&text, budget);
    // The short form, and a full stop that ends the sentence, are only expected inside a link.
    let may_be_misread = match &findings[..] {
        [] => true,
        [only] => {
            matches!(only.cause, Some(Cause::Grid(Fault::CellCount(_)) | Cause::Stray { .. }))
        }
        _ => false,
    };
    if may_be_misread
        && let Some(cells) = text.split([')', ']', ',', ';']).next().and_then(whole_puzzle)
    {
        return vec![finding_of(&cells)];
    }
    findings.retain(|it| !matches!(it.cause, Some(Cause::Grid(Fault::CellCount(..FEWEST_CELLS)))));
    findings
}

fn add_progress(puzzle: &mut Finding, progress: Option<Finding>) {
    let has_rule = |finding: &Finding| matches!(finding.cause, Some(Cause::Variant(_)));
    match progress {
        _ if has_rule(puzzle) => {}
        Some(progress) if has_rule(&progress) => *puzzle = progress,
        Some(progress) if progress.cause.is_none() && progress.givens() == puzzle.givens() => {
            (puzzle.position, puzzle.cause) = (progress.position, None);
        }
        // The progress has the givens too, so it can stand in for a puzzle that is damaged.
        Some(progress) if puzzle.puzzle().is_err() && progress.puzzle().is_ok() => {
            *puzzle = progress
        }
        _ => puzzle.has_lost_progress = true,
    }
}

fn add_markup(finding: &mut Finding, value: &str) {
    match leading(&percent_decode_str(value).decode_utf8_lossy(), "-").parse::<Markup>() {
        Ok(markup) => finding.markup = (!markup.is_empty()).then(|| Box::new(markup)),
        Err(_) => finding.has_lost_progress = true,
    }
}
