//! The 81 cells.

use super::set::bit_set;
use crate::engine::cursor::Movement;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(#[serde(deserialize_with = "super::wire::below::<81, _>")] u8);

impl Cell {
    /// The cell at `index` in reading order, from 0 to 80.
    pub fn new(index: usize) -> Option<Self> {
        (index < 81).then(|| Self::from_index(index))
    }

    /// The cell in a row and a column, each counted from 1.
    pub fn at(row: usize, column: usize) -> Option<Self> {
        let on_board = (1..=9).contains(&row) && (1..=9).contains(&column);
        on_board.then(|| Self::from_index((row - 1) * 9 + column - 1))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell that a half turn of the board takes it to.
    pub fn opposite(self) -> Self {
        Self(80 - self.0)
    }

    pub fn moved(self, movement: Movement) -> Self {
        Self::from_index(movement.from(self.index(), 9))
    }

    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.index() / 9 + 1, self.index() % 9 + 1)
    }
}

bit_set! {
    /// A set of cells, such as the places left for a digit.
    CellSet of Cell in u128, 81
}
