//! A puzzle with everything that the player has written on it.

use super::edit::{Edit, by_full_houses};
use super::moves::{Move, Refused};
use super::paper::Paper;
use super::writing::{Face, Writing};
use crate::engine::sudoku::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position, Puzzle,
};
use std::sync::Arc;

/// What a move changed, as it was before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Reversal {
    cells: Vec<(Cell, Writing)>,
    checkpoint: Option<Arc<Paper>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    puzzle: Puzzle,
    paper: Paper,
    checkpoint: Option<Arc<Paper>>,
}

impl Sheet {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, paper: Paper::of(puzzle.givens()), checkpoint: None }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The givens and the player's digits.
    pub fn grid(&self) -> Grid {
        self.paper.grid()
    }

    /// Everything on it that another program, or a link, can carry.
    pub fn position(&self) -> Position {
        Position {
            givens: *self.puzzle.givens(),
            entries: Grid::from_fn(|cell| self.digit(cell).filter(|_| !self.is_given(cell))),
            notes: self.paper.gather(|writing| writing.face().notes),
        }
    }

    pub fn face(&self, cell: Cell) -> Face {
        self.paper[cell].face()
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.paper[cell].digit
    }

    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.face(cell).notes
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens()[cell].is_some()
    }

    pub fn is_solved(&self) -> bool {
        self.grid() == *self.puzzle.solution()
    }

    /// Whether [`Move::Finish`] can be made. The solution has no say in it.
    pub fn can_finish(&self) -> bool {
        !self.is_solved() && by_full_houses(self.grid()).is_some()
    }

    pub fn has_checkpoint(&self) -> bool {
        self.checkpoint.is_some()
    }

    /// Whether the cell's digit was written after the checkpoint.
    pub fn is_tentative(&self, cell: Cell) -> bool {
        let digit = self.digit(cell);
        digit.is_some() && self.checkpoint.as_ref().is_some_and(|kept| kept[cell].digit != digit)
    }

    /// The cells whose digit is not the solution's.
    pub fn wrong_cells(&self) -> CellSet {
        let is_wrong = |&cell: &Cell| {
            self.digit(cell).is_some() && self.digit(cell) != self.puzzle.solution()[cell]
        };
        Cell::all().filter(is_wrong).collect()
    }

    /// An empty cell's true digit that the player has ruled out.
    pub fn lost_candidate(&self) -> Option<Candidate> {
        self.grid().blanks().iter().find_map(|cell| {
            let digit = self.puzzle.solution()[cell]?;
            self.paper[cell].eliminated.contains(digit).then_some(Candidate { cell, digit })
        })
    }

    /// Where hints start: what the digits allow, less what the player and the hints have ruled out.
    pub fn candidates(&self) -> Candidates {
        self.paper.candidates()
    }

    /// The move before it tells a slip that is taken back from a candidate that is ruled out.
    pub(super) fn apply(
        &mut self,
        step: &Move,
        previous: Option<&Move>,
    ) -> Result<Reversal, Refused> {
        let (paper, checkpoint) = (self.paper.clone(), self.checkpoint.clone());
        let mut edit = Edit { puzzle: &self.puzzle, paper, checkpoint };
        edit.make(step, previous)?;
        let Edit { paper, checkpoint, .. } = edit;
        let changed = Cell::all().filter(|&cell| paper[cell] != self.paper[cell]);
        let cells: Vec<_> = changed.map(|cell| (cell, self.paper[cell])).collect();
        let counts = |&(cell, before): &(Cell, Writing)| {
            before.face() != paper[cell].face()
                || before.ruled_out() != paper[cell].ruled_out()
                || before.struck != paper[cell].struck
        };
        if checkpoint == self.checkpoint && !cells.iter().any(counts) {
            return Err(Refused::NoChange);
        }
        self.paper = paper;
        Ok(Reversal { cells, checkpoint: std::mem::replace(&mut self.checkpoint, checkpoint) })
    }

    pub(super) fn revert(&mut self, reversal: &Reversal) {
        reversal.cells.iter().for_each(|&(cell, writing)| self.paper[cell] = writing);
        self.checkpoint.clone_from(&reversal.checkpoint);
    }
}
