//! Looking for the step that a hint should teach. It can be slow, so a worker does it.

use super::board::Board;
use crate::engine::sudoku::explain::{self, Deduction, Options};
use crate::engine::sudoku::{CandidateSet, Candidates, Effect};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    position: Candidates,
    notes: CandidateSet,
    options: Options,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundStep {
    /// The position after the steps that were passed over.
    pub position: Candidates,
    pub deduction: Deduction,
}

impl Search {
    pub fn new(board: &Board, options: Options) -> Self {
        Self { position: board.candidates(), notes: board.position().notes, options }
    }

    /// The first step that would change the board. `None` only if the position has no solution.
    pub fn find(mut self) -> Option<FoundStep> {
        loop {
            let deduction = explain::next(&self.position, self.options)?;
            if !self.is_made_already(&deduction.effect) {
                return Some(FoundStep { position: self.position, deduction });
            }
            self.position.apply(&deduction.effect);
        }
    }

    /// Whether the notes are just as the step would leave them: the player never wrote those digits.
    fn is_made_already(&self, effect: &Effect) -> bool {
        let Effect::Remove(removed) = effect else { return false };
        let left = self.position.all() - *removed;
        (self.notes & *removed).is_empty()
            && removed
                .cells()
                .iter()
                .all(|cell| left.in_cell(cell).is_subset(self.notes.in_cell(cell)))
    }
}
