//! Whether a draft can be played and, if not, where to look. It solves many grids, so it
//! runs in a worker.

use super::suspects;
use crate::engine::sudoku::reader::{Fault, check};
use crate::engine::sudoku::{Cell, CellSet, Grid, Level, Position, PuzzleError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// There is no digit yet.
    Empty,
    /// The givens make a puzzle. An entry may still be wrong, which the game points out.
    Sound(Level),
    Faulty {
        fault: Fault,
        /// The cells most likely to be wrong or missing, if any stand out.
        suspects: CellSet,
        /// Whether it would be sound if the player's digits were givens too.
        is_sound_with_entries: bool,
    },
}

impl Verdict {
    pub fn suspects(self) -> CellSet {
        match self {
            Self::Faulty { suspects, .. } => suspects,
            _ => CellSet::EMPTY,
        }
    }
}

/// `doubts` are the cells that a photo left in doubt.
pub fn judge(position: &Position, doubts: CellSet) -> Verdict {
    let givens = &position.givens;
    let fault = match check(*givens) {
        _ if position.grid() == Grid::EMPTY => return Verdict::Empty,
        Ok(puzzle) => return Verdict::Sound(puzzle.level()),
        Err(fault) => fault,
    };
    let suspects = match fault {
        Fault::Unsound(PuzzleError::Repeat(_)) => {
            Cell::all().filter(|&cell| givens.repeat_at(cell).is_some()).collect()
        }
        Fault::Unsound(PuzzleError::NoSolution) => suspects::wrong(position, doubts),
        Fault::Unsound(PuzzleError::ManySolutions) => suspects::missing_or_wrong(position, doubts),
        _ => CellSet::EMPTY,
    };
    Verdict::Faulty { fault, suspects, is_sound_with_entries: check(position.grid()).is_ok() }
}
