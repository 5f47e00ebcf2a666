//! The computer's three ways of playing.

use super::board::Board;
use super::marks::Move;
use super::position::Position;
use super::square::Square;
use crate::engine::random::Random;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    /// Any move.
    Easy,
    /// Wins or blocks when it can. Otherwise a best move two times in three, else any move.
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

    /// The computer's move in a classic game, or `None` if the game is over.
    pub fn choose(self, board: Board, random: &mut Random) -> Option<Square> {
        self.reply(&Position::Classic(board), random).map(|play| play.to)
    }

    /// The computer's move, or `None` if the game is over.
    pub fn reply(self, position: &Position, random: &mut Random) -> Option<Move> {
        if position.outcome().is_some() {
            return None;
        }
        let choices = match self {
            Self::Easy => position.moves(),
            Self::Medium => medium_choices(position, random),
            Self::Hard => hard_choices(position),
        };
        random.pick(&choices)
    }
}

fn medium_choices(position: &Position, random: &mut Random) -> Vec<Move> {
    let wins = position.moves_where(|play| position.wins_with(play));
    let blocks = position.moves_where(|play| position.blocks_with(play));
    if !wins.is_empty() {
        wins
    } else if blocks.is_empty() {
        if is_careful(random) { hard_choices(position) } else { position.moves() }
    } else if position.is_shifting() && is_careful(random) {
        // A careless block may take a mark that was needed where it stood.
        greatest(blocks, |play| position.prospect_of(play))
    } else {
        blocks
    }
}

fn is_careful(random: &mut Random) -> bool {
    random.below(3) < 2
}

/// Of the best moves, those that repeat the most, so that a player who holds the draw soon gets it.
fn hard_choices(position: &Position) -> Vec<Move> {
    greatest(position.best_moves(), |play| position.occurrences_after(play))
}

fn greatest<T: Ord>(mut moves: Vec<Move>, worth: impl Fn(Move) -> T) -> Vec<Move> {
    let most = moves.iter().map(|&play| worth(play)).max();
    moves.retain(|&play| Some(worth(play)) == most);
    moves
}
