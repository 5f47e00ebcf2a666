//! The stored form of a sudoku game: its givens and its moves.

use super::moves::{read_cell, read_move, write_cell, write_move};
use super::{Record, Singleton, VERSION};
use crate::engine::sudoku::{Grid, Technique, reader};
use crate::session::day::Day;
use crate::session::sudoku::{Finish, Game, HintTaken, Origin};
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub const GAME_KEYS: &str = "sudoku:game:";

pub fn game_key(givens: &Grid) -> String {
    format!("{GAME_KEYS}{givens}")
}

/// A game in the store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelved {
    pub game: Game,
    /// Higher for a game that was opened later.
    pub order: u64,
}

#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    version: u32,
    givens: String,
    origin: String,
    moves: String,
    undone: u32,
    milliseconds: u64,
    state: String,
    assisted: bool,
    hints: String,
    order: u64,
}

impl StoredGame {
    pub fn of(game: &Game, order: u64) -> Self {
        let (mut moves, mut hints) = (String::new(), String::new());
        for step in game.moves() {
            write_move(&mut moves, step);
            moves.push(' ');
        }
        for hint in &game.hints {
            write_cell(&mut hints, hint.cell);
            hints.extend([hint.technique.slug(), " "]);
        }
        moves.pop();
        hints.pop();
        let origin = match game.origin {
            Origin::Generated => "generated".to_owned(),
            Origin::Imported => "imported".to_owned(),
            Origin::Daily(Day(day)) => format!("daily {day}"),
        };
        let state = match game.finish {
            Some(Finish::Solved) => "solved",
            Some(Finish::GaveUp) => "gave-up",
            None if game.paused => "paused",
            None => "playing",
        };
        Self {
            version: VERSION,
            givens: game.puzzle().givens().to_string(),
            origin,
            moves,
            undone: game.redoable() as u32,
            milliseconds: game.elapsed.as_millis() as u64,
            state: state.to_owned(),
            assisted: game.assisted,
            hints,
            order,
        }
    }
}

impl Record for Shelved {
    type Stored = StoredGame;

    fn to_stored(&self) -> StoredGame {
        StoredGame::of(&self.game, self.order)
    }

    /// Replays the moves, and takes effect only if every one of them can be made.
    fn from_stored(stored: StoredGame) -> Option<Self> {
        let origin = match stored.origin.as_str() {
            "generated" => Origin::Generated,
            "imported" => Origin::Imported,
            other => Origin::Daily(Day(other.strip_prefix("daily ")?.parse().ok()?)),
        };
        let mut game = Game::new(reader::check(stored.givens.parse().ok()?).ok()?, origin);
        for word in stored.moves.split_ascii_whitespace() {
            game.play(read_move(word)?).ok()?;
        }
        for _ in 0..stored.undone {
            game.undo()?;
        }
        for word in stored.hints.split_ascii_whitespace() {
            let (cell, technique) = word.split_at_checked(2)?;
            game.hints.push(HintTaken {
                technique: Technique::from_slug(technique)?,
                cell: read_cell(cell.as_bytes())?,
            });
        }
        match (stored.state.as_str(), game.finish) {
            ("solved", _) => game.finish = Some(Finish::Solved),
            ("gave-up", _) => game.finish = Some(Finish::GaveUp),
            ("paused", None) => game.paused = true,
            ("playing", None) => {}
            _ => return None,
        }
        game.elapsed = Duration::from_millis(stored.milliseconds);
        game.assisted = stored.assisted;
        Some(Self { game, order: stored.order })
    }
}

/// Which game the sudoku page opens with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Current {
    pub givens: Grid,
    /// That game's `order`, the highest in the store.
    pub order: u64,
}

#[derive(Serialize, Deserialize)]
pub struct StoredCurrent {
    version: u32,
    givens: String,
    order: u64,
}

impl Record for Current {
    type Stored = StoredCurrent;

    fn to_stored(&self) -> StoredCurrent {
        StoredCurrent { version: VERSION, givens: self.givens.to_string(), order: self.order }
    }

    fn from_stored(stored: StoredCurrent) -> Option<Self> {
        Some(Self { givens: stored.givens.parse().ok()?, order: stored.order })
    }
}

impl Singleton for Current {
    const KEY: &'static str = "sudoku:current";
}
