//! From a position that has been found sound to a game.

use crate::engine::sudoku::{Level, Position, Puzzle};
use crate::session::sudoku::Opening;

pub fn opening(position: &Position, level: Level) -> Option<Opening> {
    Some(Opening::imported(Puzzle::new(position.givens).ok()?, level, position))
}
