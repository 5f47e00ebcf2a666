//! The coach in the terms of the classic game, where a move is just a square.

use super::board::Board;
use super::coach::{Hint, Reason, hint};
use super::minimax::verdict_of_move;
use super::position::Position;
use super::prospect::Verdict;
use super::square::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub square: Square,
    pub reason: Reason,
    pub verdict: Verdict,
}

/// The best move that is simplest to explain, or `None` if the game is over.
pub fn advise(board: Board) -> Option<Advice> {
    let Hint { play, reason, prospect } = hint(&Position::Classic(board))?;
    Some(Advice { square: play.to, reason, verdict: prospect.verdict() })
}

/// A move that made its player's verdict worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// What the player should have done, and the verdict that would have kept.
    pub better: Advice,
    pub left_with: Verdict,
}

/// What playing `square` gives away, if anything.
pub fn slip(board: Board, square: Square) -> Option<Slip> {
    let left_with = verdict_of_move(board, square)?;
    let better = advise(board)?;
    (left_with < better.verdict).then_some(Slip { better, left_with })
}
