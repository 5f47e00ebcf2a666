//! Turns cells as they were written into a position.

use super::cause::Cause;
use super::finding::Finding;
use super::small_cells::small_puzzle;
use super::symbols::Written;
use crate::engine::sudoku::{Cell, Content, DigitSet, Position};

/// What should be 81 cells in reading order.
pub fn finding_of(cells: &[Written]) -> Finding {
    if let Some(small) = small_puzzle(cells) {
        return small;
    }
    let finding = Finding::counted(position_of(&without_extra_strays(cells, 81)), cells.len());
    let stray = first_stray(cells).filter(|&(at, _)| at < 81);
    let stray =
        stray.map(|(at, symbol)| Cause::Stray { row: at / 9 + 1, column: at % 9 + 1, symbol });
    Finding { cause: stray.or(finding.cause), ..finding }
}

pub fn first_stray(cells: &[Written]) -> Option<(usize, char)> {
    cells.iter().enumerate().find_map(|(at, cell)| match cell {
        Written::Stray(symbol) => Some((at, *symbol)),
        _ => None,
    })
}

/// A stray character took a cell's place, unless there are more than `wanted` cells with it.
pub fn without_extra_strays(cells: &[Written], wanted: usize) -> Vec<Written> {
    cells.iter().copied().filter(|cell| cells.len() <= wanted || !cell.is_stray()).collect()
}

/// The position that starts with `cells`; blank where they run out.
pub fn position_of(cells: &[Written]) -> Position {
    let content = |cell: &Written| match *cell {
        Written::Digit(digit) => Content::Given(digit),
        Written::Entry(digit) => Content::Entry(digit),
        Written::Notes(digits) => Content::Notes(digits),
        Written::Blank(_) | Written::Stray(_) => Content::BLANK,
    };
    let position = cells.iter().map(content).collect();
    let lists_all_candidates =
        cells.iter().all(|cell| matches!(cell, Written::Digit(_) | Written::Notes(_)));
    if lists_all_candidates { with_lone_notes(position) } else { position }
}

/// A lone digit that an unsolved peer still lists has not been placed: it is a note.
pub fn with_lone_notes(position: Position) -> Position {
    let content = |cell: Cell| match position.get(cell) {
        Content::Given(digit) if !(position.notes.places(digit) & cell.peers()).is_empty() => {
            Content::Notes(DigitSet::of(digit))
        }
        content => content,
    };
    Cell::all().map(content).collect()
}
