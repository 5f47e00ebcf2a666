//! Jumps that spare a screen reader's user from walking the board.

use super::view::BoardView;
use crate::engine::sudoku::{Cell, HouseKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    NextEmpty,
    PreviousEmpty,
    NextConflict,
    NextBox,
}

impl Jump {
    /// Where it leads, going round the board's end if need be.
    pub fn target(self, board: &BoardView, from: Option<Cell>) -> Option<Cell> {
        let start = from.map_or(80, Cell::index);
        let mut onwards = (1..=81).filter_map(|distance| Cell::new((start + distance) % 81));
        match self {
            Self::NextEmpty => onwards.find(|&cell| board[cell].digit.is_none()),
            Self::PreviousEmpty => {
                let start = from.map_or(0, Cell::index);
                let mut backwards =
                    (1..=81).filter_map(|distance| Cell::new((start + 81 - distance) % 81));
                backwards.find(|&cell| board[cell].digit.is_none())
            }
            Self::NextConflict => onwards.find(|&cell| board[cell].flaw.is_some()),
            Self::NextBox => {
                let passed = from.map_or(0, |cell| cell.house(HouseKind::Box).number());
                HouseKind::Box.houses().iter().nth(passed % 9)?.cells().first()
            }
        }
    }
}
