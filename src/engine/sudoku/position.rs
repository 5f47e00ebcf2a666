//! A puzzle as somebody has left it.

use super::{Candidate, CandidateSet, Candidates, Cell, CellSet, Digit, DigitSet, Grid};
use serde::{Deserialize, Serialize};

/// What every way in gives: a file, a link, the editor or a photo. Nothing in it is checked, and
/// an entry may be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub givens: Grid,
    /// The player's own digits, in cells without a given.
    pub entries: Grid,
    /// The player's notes, in cells without a digit.
    pub notes: CandidateSet,
}

/// What one cell of a position holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Given(Digit),
    Entry(Digit),
    /// No digit, and perhaps no notes either.
    Notes(DigitSet),
}

impl Content {
    pub const BLANK: Self = Self::Notes(DigitSet::EMPTY);

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Given(digit) | Self::Entry(digit) => Some(digit),
            Self::Notes(_) => None,
        }
    }
}

impl Position {
    pub const EMPTY: Self = Self::of(Grid::EMPTY);

    /// A puzzle that nobody has begun.
    pub const fn of(givens: Grid) -> Self {
        Self { givens, entries: Grid::EMPTY, notes: CandidateSet::EMPTY }
    }

    /// The givens and the entries together.
    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.givens[cell].or(self.entries[cell]))
    }

    pub fn get(&self, cell: Cell) -> Content {
        match (self.givens[cell], self.entries[cell]) {
            (Some(digit), _) => Content::Given(digit),
            (None, Some(digit)) => Content::Entry(digit),
            (None, None) => Content::Notes(self.notes.in_cell(cell)),
        }
    }

    /// Replaces whatever the cell held.
    pub fn set(&mut self, cell: Cell, content: Content) {
        (self.givens[cell], self.entries[cell]) = (None, None);
        self.notes = self.notes - CandidateSet::product(DigitSet::ALL, CellSet::of(cell));
        self.fill(cell, content);
    }

    /// Writes in a cell that holds nothing.
    fn fill(&mut self, cell: Cell, content: Content) {
        match content {
            Content::Given(digit) => self.givens[cell] = Some(digit),
            Content::Entry(digit) => self.entries[cell] = Some(digit),
            Content::Notes(digits) => {
                digits.iter().for_each(|digit| self.notes.insert(Candidate { cell, digit }));
            }
        }
    }

    /// Whether the player has written anything.
    pub fn is_begun(&self) -> bool {
        *self != Self::of(self.givens)
    }

    /// The position with every candidate noted, except `removed`.
    pub(super) fn with_candidates_but(self, removed: CandidateSet) -> Self {
        Self { notes: Candidates::new(&self.grid()).all() - removed, ..self }
    }
}

/// Fills the cells in reading order, and leaves them blank where the contents run out.
impl FromIterator<Content> for Position {
    fn from_iter<I: IntoIterator<Item = Content>>(contents: I) -> Self {
        let mut position = Self::EMPTY;
        Cell::all().zip(contents).for_each(|(cell, content)| position.fill(cell, content));
        position
    }
}
