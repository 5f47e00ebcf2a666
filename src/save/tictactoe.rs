//! The stored forms of the tic-tac-toe game and its scores.

use super::record::{Merged, Record, Singleton, named};
use crate::engine::tictactoe::{Difficulty, Mark, Square};
use crate::session::tictactoe::{Game, GameId, Mode, Options, Run, Scores, Tally};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    version: u32,
    id: u32,
    mode: String,
    difficulty: String,
    side: String,
    moves: String,
    coached: bool,
    settled: bool,
}

impl Record for Game {
    const VERSION: u32 = 1;

    type Stored = StoredGame;

    fn to_stored(&self) -> StoredGame {
        StoredGame {
            version: Self::VERSION,
            id: self.id.0,
            mode: self.options.mode.slug().to_owned(),
            difficulty: self.options.difficulty.slug().to_owned(),
            side: self.options.side.symbol().to_owned(),
            moves: self
                .moves()
                .iter()
                .map(|square| char::from(b'1' + square.index() as u8))
                .collect(),
            coached: self.coached,
            settled: self.settled,
        }
    }

    fn from_stored(stored: StoredGame) -> Option<Self> {
        let options = Options {
            mode: named(&Mode::ALL, Mode::slug, &stored.mode)?,
            difficulty: named(&Difficulty::ALL, Difficulty::slug, &stored.difficulty)?,
            side: named(&Mark::ALL, Mark::symbol, &stored.side)?,
        };
        let mut game = Self::with_id(GameId(stored.id), options);
        for number in stored.moves.chars() {
            game.play(Square::numbered(number.to_digit(10)? as usize)?).ok()?;
        }
        game.coached = stored.coached;
        game.settled |= stored.settled;
        Some(game)
    }
}

impl Singleton for Game {
    const KEY: &'static str = "tic-tac-toe:game";

    /// There is one board, so a game under way here is never replaced by a different one.
    fn merge(&mut self, other: Self) -> Merged {
        let is_same_game = self.id == other.id;
        let is_idle = self.settled || self.moves().is_empty();
        if other.moves().is_empty()
            || is_same_game && (self.settled || self.moves().starts_with(other.moves()))
        {
            Merged::Whole
        } else if is_idle || is_same_game && other.moves().starts_with(self.moves()) {
            *self = other;
            Merged::Whole
        } else if other.settled {
            Merged::Whole
        } else {
            Merged::LeftOut
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredScores {
    version: u32,
    tally: Vec<u32>,
    before_reset: Vec<u32>,
    counted: Vec<u32>,
}

fn write_tally(tally: Tally) -> Vec<u32> {
    let mut numbers = vec![tally.x_wins, tally.o_wins, tally.draws];
    tally.runs.iter().for_each(|run| numbers.extend([run.current, run.longest]));
    numbers
}

fn read_tally(numbers: &[u32]) -> Option<Tally> {
    let [x_wins, o_wins, draws, runs @ ..] = <[u32; 9]>::try_from(numbers).ok()?;
    let runs = [0, 2, 4].map(|at| Run { current: runs[at], longest: runs[at + 1] });
    runs.iter().all(|run| run.current <= run.longest).then_some(Tally {
        x_wins,
        o_wins,
        draws,
        runs,
    })
}

impl Record for Scores {
    const VERSION: u32 = 1;

    type Stored = StoredScores;

    fn to_stored(&self) -> StoredScores {
        StoredScores {
            version: Self::VERSION,
            tally: write_tally(self.tally),
            before_reset: self.before_reset.map(write_tally).unwrap_or_default(),
            counted: self.last_counted.iter().map(|id| id.0).collect(),
        }
    }

    fn from_stored(stored: StoredScores) -> Option<Self> {
        Some(Self {
            tally: read_tally(&stored.tally)?,
            before_reset: if stored.before_reset.is_empty() {
                None
            } else {
                Some(read_tally(&stored.before_reset)?)
            },
            last_counted: stored.counted.last().copied().map(GameId),
        })
    }
}

impl Singleton for Scores {
    const KEY: &'static str = "tic-tac-toe:scores";

    fn merge(&mut self, other: Self) -> Merged {
        Self::merge(self, &other);
        Merged::Whole
    }
}
