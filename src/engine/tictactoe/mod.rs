//! Tic-tac-toe: the board, perfect play, the computer opponent and the coach.
//!
//! ```
//! use tretre::engine::tictactoe::{Board, Square, best_moves};
//!
//! let board = Board::default().play(Square::ALL[0]).unwrap();
//! assert_eq!(best_moves(board), [Square::CENTRE]);
//! ```

mod board;
mod coach;
mod minimax;
mod opponent;

pub use board::{Board, IllegalMove, Line, Mark, Outcome, Square};
pub use coach::{Advice, Reason, Slip, advise, slip};
pub use minimax::{Verdict, best_moves, verdict, verdict_of_move};
pub use opponent::Difficulty;
