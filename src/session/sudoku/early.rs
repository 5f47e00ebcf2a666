//! Replaying the first release's moves to exactly what their player saw.

use super::moves::EarlyMove;
use super::paper::Paper;
use crate::engine::sudoku::{Cell, DigitSet, Grid};

pub(super) fn replay(paper: &mut Paper, step: &EarlyMove, givens: &Grid) {
    match step {
        EarlyMove::Enter { candidate, tidy } => {
            take_digit(paper, candidate.cell);
            paper[candidate.cell].digit = Some(candidate.digit);
            if *tidy {
                paper.tidy_around(candidate.cell, candidate.digit);
            }
        }
        EarlyMove::Erase(cell) => {
            take_digit(paper, *cell);
            paper[*cell].wipe_marks();
        }
        EarlyMove::FillNotes => {
            givens.blanks().iter().for_each(|cell| refill(paper, cell, givens));
        }
        EarlyMove::RestoreNotes(cell) => refill(paper, *cell, givens),
        EarlyMove::Strike(candidates) => {
            for cell in candidates.cells() {
                if paper[cell].notes.shown.is_empty() {
                    refill(paper, cell, givens);
                }
                paper.strike_quietly(cell, candidates.in_cell(cell));
            }
        }
    }
}

/// Erases a digit and brings nothing back.
fn take_digit(paper: &mut Paper, cell: Cell) {
    let Some(digit) = paper[cell].digit.take() else { return };
    for peer in cell.peers() {
        paper[peer].notes.tidied = paper[peer].notes.tidied.without(digit);
    }
}

/// Fills in a cell's candidates, those that the player had removed included.
fn refill(paper: &mut Paper, cell: Cell, givens: &Grid) {
    paper[cell].eliminated = DigitSet::EMPTY;
    paper.fill_notes(cell, givens);
}
