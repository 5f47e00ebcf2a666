//! The best move with its reason, and what a move gave away, under either set of rules.

use super::marks::Move;
use super::position::Position;
use super::prospect::{Prospect, Verdict};
use super::square::{Line, Square};
use std::cmp::Reverse;

/// Why a move is best, in the order a player should look for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Wins,
    Blocks,
    Forks,
    /// A win that is not yet a fork. In a classic game, a threat whose forced reply leaves one.
    ForcesWin,
    StopsFork,
    HoldsDraw,
    /// Every move loses against best play.
    Delays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub play: Move,
    pub reason: Reason,
    pub prospect: Prospect,
}

/// The best move that is simplest to explain, or `None` if the game is over.
pub fn hint(position: &Position) -> Option<Hint> {
    let prospect = position.prospect();
    let explained = |play| Hint { play, reason: reason(position, play, prospect), prospect };
    position.best_moves().into_iter().map(explained).min_by_key(|&Hint { play, reason, .. }| {
        (reason, Reverse(position.occurrences_after(play)), lines_missed(play.to))
    })
}

/// Among equals, the centre and then the corners are the moves worth learning.
fn lines_missed(square: Square) -> usize {
    Line::ALL.iter().filter(|line| !line.0.contains(&square)).count()
}

fn reason(position: &Position, play: Move, prospect: Prospect) -> Reason {
    let player = position.turn();
    match (prospect.verdict(), position) {
        _ if position.wins_with(play) => Reason::Wins,
        _ if position.blocks_with(play) => Reason::Blocks,
        (Verdict::Win, _) if position.marks().after(player, play).has_fork(player) => Reason::Forks,
        (Verdict::Win, _) => Reason::ForcesWin,
        (Verdict::Draw, Position::Classic(board)) if !board.forks(player.other()).is_empty() => {
            Reason::StopsFork
        }
        (Verdict::Draw, _) => Reason::HoldsDraw,
        (Verdict::Loss, _) => Reason::Delays,
    }
}

/// What the coach makes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Sound,
    /// Every move would have lost against best play.
    AlreadyLost,
    /// It still wins, but this one would have won at once.
    PassedUpWin(Hint),
    /// It made its player's verdict worse than this one would have.
    GaveAway(Hint),
}

/// `None` if `play` is illegal.
pub fn judge(position: &Position, play: Move) -> Option<Judgement> {
    let (left_with, best) = (position.prospect_of(play)?, position.prospect());
    Some(if best.verdict() == Verdict::Loss {
        Judgement::AlreadyLost
    } else if left_with.verdict() < best.verdict() {
        Judgement::GaveAway(hint(position)?)
    } else if left_with < best && best.moves() == 1 {
        Judgement::PassedUpWin(hint(position)?)
    } else {
        Judgement::Sound
    })
}
