//! A puzzle with everything that the player has written on it.

use super::cell_contents::{CellContents, VisibleContents};
use super::contents::BoardContents;
use super::edit::{Edit, by_full_houses};
use super::moves::{CellState, Move, Refused};
use crate::engine::sudoku::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Markup, Position, Puzzle,
};
use std::sync::Arc;

/// What a move changed, as it was before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Reversal {
    cells: Vec<(Cell, CellContents)>,
    checkpoint: Option<Arc<BoardContents>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    puzzle: Puzzle,
    contents: BoardContents,
    checkpoint: Option<Arc<BoardContents>>,
}

impl Board {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, contents: BoardContents::of(puzzle.givens()), checkpoint: None }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The givens and the player's digits.
    pub fn grid(&self) -> Grid {
        self.contents.grid()
    }

    /// Everything on it that another program can read.
    pub fn position(&self) -> Position {
        Position {
            givens: *self.puzzle.givens(),
            entries: Grid::from_fn(|cell| self.digit(cell).filter(|_| !self.is_given(cell))),
            notes: self.contents.gather(|written| written.visible().notes),
        }
    }

    /// The rest of what a link carries.
    pub fn markup(&self) -> Markup {
        self.contents.markup()
    }

    pub fn state(&self, cell: Cell) -> CellState {
        self.contents[cell].state()
    }

    pub fn visible(&self, cell: Cell) -> VisibleContents {
        self.contents[cell].visible()
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.contents[cell].digit
    }

    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.visible(cell).notes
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
            self.contents[cell].eliminated.contains(digit).then_some(Candidate { cell, digit })
        })
    }

    /// Where hints start: what the digits allow, less what the player and the hints have ruled out.
    pub fn candidates(&self) -> Candidates {
        self.contents.candidates()
    }

    /// The board after a move, if that can be made.
    pub fn after(&self, step: &Move) -> Option<Self> {
        let mut after = self.clone();
        after.apply(step, None).ok().map(|_| after)
    }

    /// The move before it tells a slip that is taken back from a candidate that is ruled out.
    pub(super) fn apply(
        &mut self,
        step: &Move,
        previous: Option<&Move>,
    ) -> Result<Reversal, Refused> {
        let (contents, checkpoint) = (self.contents.clone(), self.checkpoint.clone());
        let mut edit = Edit { puzzle: &self.puzzle, contents, checkpoint };
        edit.make(step, previous)?;
        let Edit { contents, checkpoint, .. } = edit;
        let changed = Cell::all().filter(|&cell| contents[cell] != self.contents[cell]);
        let cells: Vec<_> = changed.map(|cell| (cell, self.contents[cell])).collect();
        let counts = |&(cell, before): &(Cell, CellContents)| {
            before.visible() != contents[cell].visible()
                || before.ruled_out() != contents[cell].ruled_out()
                || before.struck != contents[cell].struck
        };
        if checkpoint == self.checkpoint && !cells.iter().any(counts) {
            return Err(Refused::NoChange);
        }
        self.contents = contents;
        Ok(Reversal { cells, checkpoint: std::mem::replace(&mut self.checkpoint, checkpoint) })
    }

    pub(super) fn revert(&mut self, reversal: &Reversal) {
        reversal.cells.iter().for_each(|&(cell, written)| self.contents[cell] = written);
        self.checkpoint.clone_from(&reversal.checkpoint);
    }
}
