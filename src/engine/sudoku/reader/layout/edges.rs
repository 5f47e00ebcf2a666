//! Finds where a grid lies in a table, among labels, margins and gaps.

use super::fields::Field;
use crate::engine::sudoku::Digit;
use crate::engine::sudoku::reader::symbols::Written;

/// What a whole row or column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Nothing,
    Cells,
    /// The digits 1 to 9 in order: coordinates, if there is a grid beside them.
    Numbering,
    Words,
}

pub fn content(fields: impl Iterator<Item = Field>) -> Content {
    let used: Vec<Field> = fields.filter(|&field| field != Some(Written::UNMARKED)).collect();
    let digits = || used.iter().map(|field| field.and_then(Written::digit));
    let from_zero = used.first() == Some(&Some(Written::Blank('0')))
        && digits().skip(1).eq(Digit::all().take(8).map(Some));
    if used.is_empty() {
        Content::Nothing
    } else if from_zero || digits().eq(Digit::all().map(Some)) {
        Content::Numbering
    } else if used.contains(&None) || matches!(used[..], [Some(Written::Notes(_))]) {
        Content::Words
    } else {
        Content::Cells
    }
}

/// Which of a table's rows (or columns) are the grid's, leaving out labels, margins and gaps.
/// `None` if the margins allow more than one answer.
pub fn nine_at_a_time(lines: &[Content]) -> Option<Vec<usize>> {
    let mut kept: Vec<usize> = (0..lines.len()).collect();
    if lines.len() <= 9 {
        return Some(kept);
    }
    let is_used = |index: &usize| lines[*index] != Content::Nothing;
    let first = kept.iter().position(is_used)?;
    if matches!(lines[first], Content::Numbering | Content::Words) {
        kept.drain(..=first);
    }
    if let Some(last) =
        kept.iter().rposition(is_used).filter(|&last| lines[kept[last]] == Content::Words)
    {
        kept.truncate(last);
    }
    let (start, end) = (kept.iter().position(is_used)?, kept.iter().rposition(is_used)? + 1);
    let used = &kept[start..end];
    let two_apart = |span: &[usize]| {
        let gap =
            span.get(9..span.len().checked_sub(9)?).filter(|gap| (1..=4).contains(&gap.len()))?;
        (!gap.iter().any(is_used)).then(|| [&span[..9], &span[9 + gap.len()..]].concat())
    };
    if let Some(both) = two_apart(&kept).or_else(|| two_apart(used)).filter(|_| used.len() > 13) {
        return Some(both);
    }
    let without_gaps = |period: usize| {
        let is_gap = |at: usize| at % period == period - 1;
        let fits = (used.len() + 1).is_multiple_of(period)
            && !used.iter().skip(period - 1).step_by(period).any(is_used);
        let rest: Vec<usize> =
            (0..used.len()).filter(|&at| !is_gap(at)).map(|at| used[at]).collect();
        (fits && rest.len().is_multiple_of(9)).then_some(rest)
    };
    match used.len() {
        0..9 if kept.len() <= 9 => Some(kept),
        0..9 if start == 0 => Some(kept[..9].to_vec()),
        0..9 if end == kept.len() => Some(kept[end - 9..].to_vec()),
        0..9 => None,
        length if length.is_multiple_of(9) => Some(used.to_vec()),
        // An empty line between the boxes, between the grids or after every row.
        _ => [4, 10, 2].into_iter().find_map(without_gaps).or_else(|| {
            Some(if kept.len().is_multiple_of(9) { kept.clone() } else { used.to_vec() })
        }),
    }
}
