//! A finished game, set against the player's others.

use super::game::Game;
use super::opening::Origin;
use super::stats::{Fingerprint, LevelStats, Solves};
use super::status::Ending;
use crate::session::day::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recap {
    pub ending: Ending,
    /// Of the game's level, this game included.
    pub stats: LevelStats,
    pub is_record: bool,
    /// Whether the digits that it came with were its only help.
    pub had_head_start: bool,
    /// For a daily puzzle.
    pub streak: Option<usize>,
}

impl Recap {
    /// `None` until the game is finished.
    pub fn of(game: &Game, solves: &Solves, today: Day) -> Option<Self> {
        let (ending, puzzle) = (game.ending()?, Fingerprint::of(game.puzzle().givens()));
        Some(Self {
            ending,
            stats: solves.at_level(game.level()),
            is_record: !ending.round.is_replay() && solves.is_record(puzzle),
            had_head_start: game.head_start().is_some() && game.hints.is_empty(),
            streak: matches!(game.origin, Origin::Daily(_)).then(|| solves.streak(today, None)),
        })
    }
}
