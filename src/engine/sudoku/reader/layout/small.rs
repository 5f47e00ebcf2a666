//! Plain 4×4 and 6×6 grids. Their rows are too short for the other layouts to take for rows.

use super::fields;
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::small_cells::{SIDES, small_puzzle};
use crate::engine::sudoku::reader::symbols::{Written, cells_in, has_digits, tidy};

/// No small grid takes more bytes, with all its borders.
const LONGEST_GRID: usize = 1_500;
/// The bytes in a row, with its line end.
const ROW_LENGTHS: std::ops::RangeInclusive<usize> = 4..=100;

/// The small grid that `text` starts with, and its length.
pub fn leading(text: &str) -> Option<(Finding, usize)> {
    let mut lines = text[..text.floor_char_boundary(LONGEST_GRID)].split_inclusive(['\n', '\r']);
    let first = lines.next().filter(|line| ROW_LENGTHS.contains(&line.len()))?;
    let mut cells = row(first).filter(|cells| SIDES.contains(&cells.len()))?;
    let (side, mut length) = (cells.len(), first.len());
    while cells.len() < side * side {
        let line = lines.next()?;
        match row(line)? {
            row if row.len() == side => cells.extend(row),
            border if !has_digits(&border) => {}
            _ => return None,
        }
        length += line.len();
    }
    // The last line's end is left, for the lines to be counted as usual.
    Some((small_puzzle(&cells)?, text[..length].trim_end_matches(['\n', '\r']).len()))
}

/// A line's cells: none in a border, and `None` in a line with words.
fn row(line: &str) -> Option<Vec<Written>> {
    let line = tidy(line.trim_end_matches(['\n', '\r']));
    let marked = cells_in(&line);
    if line.contains(['+', '=']) && marked.as_ref().is_some_and(|cells| !has_digits(cells)) {
        return Some(Vec::new());
    }
    let inner = line.trim_matches([' ', '[', ']']);
    let inner = inner
        .strip_suffix("],")
        .or_else(|| inner.strip_prefix('|')?.strip_suffix('|'))
        .unwrap_or(inner);
    let in_fields = |separator| {
        let cells =
            inner.split(separator).map(|field: &str| fields::cell(field.trim_matches([' ', '"'])));
        cells.collect::<Option<Vec<_>>>().filter(|cells| SIDES.contains(&cells.len()))
    };
    [',', ';', '\t', '|']
        .into_iter()
        .filter(|&separator| inner.contains(separator))
        .find_map(in_fields)
        .or(marked)
}
