//! Tic-tac-toe being played: the game, the match, the coach and the scores.

mod action;
mod game;
mod matches;
mod options;
mod review;
mod scores;
mod series;
mod session;
mod view;

pub use action::{Action, Report};
pub use game::{Game, GameId, Scoring, Turn};
pub use matches::{Match, Names, Player};
pub use options::{Mode, Options};
pub use review::{Review, TurningPoint};
pub use scores::{Run, Scoreboard, Scores, Tally};
pub use series::Series;
pub use session::TicTacToeSession;
pub use view::{End, SquareView, squares};
