//! A puzzle as somebody has left it.

use super::{CandidateSet, Grid};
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
}
