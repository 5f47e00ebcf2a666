//! Questions that spare a screen reader's user from walking the board.

use super::Report;
use crate::engine::sudoku::{Cell, Digit, DigitSet, Grid, HouseKind};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Read(HouseKind),
    Missing(HouseKind),
    Where(Digit),
    Progress,
}

impl Question {
    pub fn answer(self, grid: &Grid, from: Cell, elapsed: Duration) -> Report {
        match self {
            Self::Read(kind) => Report::Contents(from.house(kind), *grid),
            Self::Missing(kind) => {
                let house = from.house(kind);
                Report::Missing(house, DigitSet::ALL - grid.digits_in(house.cells()))
            }
            Self::Where(digit) => Report::Places(digit, grid.cells_with(digit)),
            Self::Progress => Report::Progress { left: grid.blanks().len(), elapsed },
        }
    }
}
