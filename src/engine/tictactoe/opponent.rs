//! The computer's three ways of playing.

use super::{Board, Square, best_moves};
use crate::engine::random::Random;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    /// Any free square.
    Easy,
    /// Wins or blocks when it can. Otherwise a best move two times in three, else any square.
    #[default]
    Medium,
    /// Always a best move.
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn slug(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The computer's move, or `None` if the game is over.
    pub fn choose(self, board: Board, random: &mut Random) -> Option<Square> {
        if board.outcome().is_some() {
            return None;
        }
        let choices = match self {
            Self::Easy => board.free_squares().collect(),
            Self::Medium => medium_choices(board, random),
            Self::Hard => best_moves(board),
        };
        random.pick(&choices)
    }
}

fn medium_choices(board: Board, random: &mut Random) -> Vec<Square> {
    let wins = board.threats(board.turn());
    let blocks = board.threats(board.turn().other());
    if !wins.is_empty() {
        wins
    } else if !blocks.is_empty() {
        blocks
    } else if random.below(3) < 2 {
        best_moves(board)
    } else {
        board.free_squares().collect()
    }
}
