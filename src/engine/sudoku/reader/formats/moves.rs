//! Simple Sudoku's `.ss` with progress: after the givens, one line for each move.

use crate::engine::sudoku::{Candidate, CandidateSet, Cell, Digit, Grid, Position};

pub enum Move {
    /// `InnD`: the digit D is entered in cell nn.
    Enter(Candidate),
    /// `Enn00D`: the candidate D is removed from it.
    Remove(Candidate),
}

impl Move {
    pub fn parse(line: &str) -> Option<Self> {
        let (kind, rest) = line.trim().split_at_checked(1)?;
        let (cell, digit) = rest.split_at_checked(2)?;
        let candidate = || {
            let (cell, digit) = (Cell::new(cell.parse().ok()?)?, Digit::new(digit.parse().ok()?)?);
            Some(Candidate { cell, digit })
        };
        match (kind, digit.len()) {
            ("I", 1) => candidate().map(Self::Enter),
            ("E", 3) => candidate().map(Self::Remove),
            _ => None,
        }
    }
}

pub struct Moves {
    entries: Grid,
    removed: CandidateSet,
}

impl Default for Moves {
    fn default() -> Self {
        Self { entries: Grid::EMPTY, removed: CandidateSet::EMPTY }
    }
}

impl Moves {
    pub fn add(&mut self, step: Move) {
        match step {
            Move::Enter(Candidate { cell, digit }) => self.entries[cell] = Some(digit),
            Move::Remove(candidate) => self.removed.insert(candidate),
        }
    }

    pub fn played_in(&self, game: &Position) -> Position {
        let entry = |cell| self.entries[cell].filter(|_| game.givens[cell].is_none());
        Position { entries: Grid::from_fn(entry), ..*game }.with_candidates_but(self.removed)
    }
}
