//! Replaying the first release's moves to exactly what their player saw.

use super::moves::EarlyMove;
use super::contents::BoardContents;
use crate::engine::sudoku::{Cell, DigitSet, Grid};

pub(super) fn replay(contents: &mut BoardContents, step: &EarlyMove, givens: &Grid) {
    match step {
        EarlyMove::Enter { candidate, tidy } => {
            take_digit(contents, candidate.cell);
            contents[candidate.cell].digit = Some(candidate.digit);
            if *tidy {
                contents.tidy_around(candidate.cell, candidate.digit);
            }
        }
        EarlyMove::Erase(cell) => {
            take_digit(contents, *cell);
            contents[*cell].wipe_marks();
        }
        EarlyMove::FillNotes => {
            givens.blanks().iter().for_each(|cell| refill(contents, cell, givens));
        }
        EarlyMove::RestoreNotes(cell) => refill(contents, *cell, givens),
        EarlyMove::Strike(candidates) => {
            for cell in candidates.cells() {
                if contents[cell].notes.shown.is_empty() {
                    refill(contents, cell, givens);
                }
                contents.strike_quietly(cell, candidates.in_cell(cell));
            }
        }
    }
}

/// Erases a digit and brings nothing back.
fn take_digit(contents: &mut BoardContents, cell: Cell) {
    let Some(digit) = contents[cell].digit.take() else { return };
    for peer in cell.peers() {
        contents[peer].notes.tidied = contents[peer].notes.tidied.without(digit);
    }
}

/// Fills in a cell's candidates, those that the player had removed included.
fn refill(contents: &mut BoardContents, cell: Cell, givens: &Grid) {
    contents[cell].eliminated = DigitSet::EMPTY;
    contents.fill_notes(cell, givens);
}
