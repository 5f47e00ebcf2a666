//! Tic-tac-toe being played: the game, the coach and the scores.

mod game;
mod scores;
mod table;

pub use game::{Game, GameId, Mode, Options, Turn};
pub use scores::{Run, Scores, Tally};
pub use table::{Action, Report, SquareView, Table};
