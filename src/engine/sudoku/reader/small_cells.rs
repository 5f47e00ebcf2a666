//! Telling a 4×4 or 6×6 puzzle by its cells, whatever their layout.

use super::finding::Finding;
use super::rules::Rules;
use super::symbols::{Written, has_digits};

pub const SIDES: [usize; 2] = [4, 6];

/// The finding for 16 or 36 cells that make a small puzzle.
pub fn small_puzzle(cells: &[Written]) -> Option<Finding> {
    let side = SIDES.into_iter().find(|side| side * side == cells.len())?;
    let fits = |cell: &Written| {
        cell.mark().is_some() || cell.digit().is_some_and(|digit| digit.index() < side)
    };
    let is_puzzle = has_digits(cells) && cells.iter().any(|cell| cell.mark().is_some());
    (is_puzzle && cells.iter().all(fits)).then(|| Rules::sized(side).refusal())?
}
