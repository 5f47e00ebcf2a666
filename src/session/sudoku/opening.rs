//! A puzzle on its way to the desk, and where it came from.

use super::moves::Move;
use crate::engine::random::Random;
use crate::engine::sudoku::{Level, Position, Puzzle};
use crate::session::day::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Generated,
    Daily(Day),
    Imported,
}

/// The source that makes a day's puzzle the same for everyone.
pub fn daily_random(day: Day, level: Level) -> Random {
    Random::from_seed(u64::from(day.0) << 8 | level as u64)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub puzzle: Puzzle,
    pub level: Level,
    pub origin: Origin,
    /// The move that writes what somebody had already written on it.
    pub progress: Option<Move>,
    /// Whether a game that has gone on from that progress is left as it is, not resumed.
    pub is_exact: bool,
}

impl Opening {
    pub fn new(puzzle: Puzzle, level: Level, origin: Origin) -> Self {
        Self { puzzle, level, origin, progress: None, is_exact: false }
    }

    /// A puzzle from elsewhere, with the entries and notes of `position`.
    pub fn imported(puzzle: Puzzle, level: Level, position: &Position) -> Self {
        let position = Position { givens: *puzzle.givens(), ..*position };
        let is_begun = position != Position::of(position.givens);
        let progress = is_begun.then(|| Move::Load {
            entries: Box::new(position.entries),
            notes: Box::new(position.notes),
        });
        Self { progress, ..Self::new(puzzle, level, Origin::Imported) }
    }
}
