//! The reader for a caller that wants only the givens of classic grids.

use super::cause::{Cause, Fault, Refusal, check};
use super::finder::{Finder, find};
use super::finding::{Finding, Reading};
use crate::engine::sudoku::{Grid, Puzzle, PuzzleError};

/// Something in the text that is a sudoku, or was meant as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// The line it starts on, counted from 1.
    pub line: usize,
    /// The puzzle's givens or, beside a fault, the best that could be made out, for mending.
    pub grid: Option<Grid>,
    pub fault: Option<Fault>,
}

impl Found {
    /// The puzzle, if there is no fault.
    pub fn puzzle(&self) -> Result<Puzzle, Fault> {
        self.fault.map_or_else(|| check(self.grid.unwrap_or(Grid::EMPTY)), Err)
    }

    /// `None` for what is no grid at all, such as a damaged link.
    fn of(finding: &Finding) -> Option<Self> {
        let fault = match finding.cause {
            None => None,
            Some(Cause::Grid(fault)) => Some(fault),
            Some(Cause::Stray { row, column, .. }) => Some(Fault::NotACell { row, column }),
            Some(Cause::Sukaku) => Some(Fault::Unsound(PuzzleError::ManySolutions)),
            Some(_) => return None,
        };
        let grid = finding.position.map(|position| position.givens);
        Some(Self { line: finding.line, grid, fault })
    }
}

fn grids_in(reading: Reading) -> Result<Vec<Found>, Refusal> {
    let found: Vec<Found> = reading.findings.iter().filter_map(Found::of).collect();
    if found.is_empty() { Err(Refusal::NothingFound) } else { Ok(found) }
}

/// Reads a whole text at once.
pub fn read(text: &str) -> Result<Vec<Found>, Refusal> {
    find(text).and_then(grids_in)
}

/// [`read`] in short steps, as a [`Finder`] takes them.
pub struct Reader(Finder);

impl Reader {
    pub fn new(text: String) -> Self {
        Self(Finder::new(text))
    }

    /// Takes one step, and gives the result when there is no more to do.
    pub fn advance(&mut self) -> Option<Result<Vec<Found>, Refusal>> {
        Some(self.0.advance()?.and_then(grids_in))
    }

    /// How many puzzles have been checked, and how many have been found so far.
    pub fn progress(&self) -> (usize, usize) {
        self.0.progress()
    }
}
