//! The tolerant reader: finds sudokus in whatever people paste, save or link to.
//!
//! Each line is classified by itself ([`line`]); neighbouring lines of cells are then assembled
//! into grids ([`rows`], [`table`]). Nothing is padded or guessed to make a grid fit: a misread
//! is worse than a refusal.
//!
//! ```
//! use tretre::engine::sudoku::reader::read;
//!
//! let text = "No. 4: --2----36----8----7--9--4-2---------9-----36------67--6-7--4---3-4-9-2-5-9--58-4-";
//! let found = read(text).unwrap();
//! assert_eq!(found[0].grid.unwrap().filled().len(), 25);
//! ```

mod line;
mod link;
mod rows;
mod scanner;
mod symbols;
mod table;

use super::{Grid, Puzzle, PuzzleError};
use scanner::Scanner;

pub const MAX_BYTES: usize = 10_000_000;
pub const MAX_PUZZLES: usize = 100_000;

/// Why a whole text is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    TooManyPuzzles,
    NothingFound,
}

/// What is wrong with something that was meant as a sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// This many cells, not 81.
    CellCount(usize),
    /// This many rows, not 9.
    RowCount(usize),
    RowLength {
        row: usize,
        cells: usize,
    },
    /// A table's field holds something other than one digit or a blank.
    NotACell {
        row: usize,
        column: usize,
    },
    /// Empty rows or columns at the edge of a table leave it unclear where the grid starts.
    UnclearEdges,
    /// There is no empty cell to fill.
    Complete,
    Unsound(PuzzleError),
}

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
    fn grid(line: usize, grid: Grid) -> Self {
        Self { line, grid: Some(grid), fault: None }
    }

    /// The puzzle, if there is no fault.
    pub fn puzzle(&self) -> Result<Puzzle, Fault> {
        match (self.fault, self.grid) {
            (Some(fault), _) => Err(fault),
            (None, grid) => check(grid.unwrap_or(Grid::EMPTY)),
        }
    }
}

/// The checks that every puzzle from outside goes through.
pub fn check(givens: Grid) -> Result<Puzzle, Fault> {
    let puzzle = Puzzle::new(givens).map_err(Fault::Unsound)?;
    if givens.blanks().is_empty() { Err(Fault::Complete) } else { Ok(puzzle) }
}

/// Reads a whole text at once.
pub fn read(text: &str) -> Result<Vec<Found>, Refusal> {
    let mut reader = Reader::new(text.to_owned());
    loop {
        if let Some(result) = reader.advance() {
            return result;
        }
    }
}

/// Reads in short steps, so that a page can stay responsive over a large file.
pub struct Reader {
    scanner: Scanner,
    checked: usize,
}

impl Reader {
    pub fn new(text: String) -> Self {
        Self { scanner: Scanner::new(text), checked: 0 }
    }

    /// Scans one line or checks one puzzle, and gives the result when there is no more to do.
    /// All the text is scanned first, so that a refusal does not wait for any solving.
    pub fn advance(&mut self) -> Option<Result<Vec<Found>, Refusal>> {
        if self.scanner.len() > MAX_BYTES {
            return Some(Err(Refusal::TooLarge));
        }
        if self.scanner.found.len() > MAX_PUZZLES {
            return Some(Err(Refusal::TooManyPuzzles));
        }
        if self.scanner.scan_line() {
            return None;
        }
        match self.scanner.found.get_mut(self.checked) {
            Some(found) => {
                found.fault = found.puzzle().err();
                self.checked += 1;
                None
            }
            None if self.checked == 0 => Some(Err(Refusal::NothingFound)),
            None => Some(Ok(std::mem::take(&mut self.scanner.found))),
        }
    }

    /// How many puzzles have been checked, and how many have been found so far.
    pub fn progress(&self) -> (usize, usize) {
        (self.checked, self.scanner.found.len())
    }
}
