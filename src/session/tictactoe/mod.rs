//! Tic-tac-toe being played: the game, the match, the coach and the scores.

mod action;
mod contest;
mod game;
mod options;
mod review;
mod scores;
mod sitting;
mod table;
mod view;

pub use action::{Action, Report};
pub use contest::{Match, Names, Player};
pub use game::{Game, GameId, Scoring, Turn};
pub use options::{Mode, Options};
pub use review::{Review, TurningPoint};
pub use scores::{Run, Scoreboard, Scores, Tally};
pub use sitting::Sitting;
pub use table::Table;
pub use view::{End, SquareView, squares};
