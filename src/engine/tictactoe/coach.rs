//! The best move with its reason, and what a move gave away.

use super::{Board, Square, Verdict, best_moves, verdict, verdict_of_move};

/// Why a move is best, in the order a player should look for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Wins,
    Blocks,
    Forks,
    /// A threat whose forced reply leaves a fork.
    ForcesWin,
    StopsFork,
    HoldsDraw,
    /// Every move loses against best play.
    Delays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub square: Square,
    pub reason: Reason,
    pub verdict: Verdict,
}

/// The best move that is simplest to explain, or `None` if the game is over.
pub fn advise(board: Board) -> Option<Advice> {
    let verdict = verdict(board);
    best_moves(board)
        .into_iter()
        .map(|square| Advice { square, reason: reason(board, square, verdict), verdict })
        .min_by_key(|advice| (advice.reason, lines_missed(advice.square)))
}

/// Among equals, the centre and then the corners are the moves worth learning.
fn lines_missed(square: Square) -> usize {
    super::Line::ALL.iter().filter(|line| !line.0.contains(&square)).count()
}

fn reason(board: Board, square: Square, verdict: Verdict) -> Reason {
    let (player, opponent) = (board.turn(), board.turn().other());
    if board.threats(player).contains(&square) {
        return Reason::Wins;
    }
    if board.threats(opponent).contains(&square) {
        return Reason::Blocks;
    }
    match verdict {
        Verdict::Win if board.forks(player).contains(&square) => Reason::Forks,
        Verdict::Win => Reason::ForcesWin,
        Verdict::Draw if board.forks(opponent).is_empty() => Reason::HoldsDraw,
        Verdict::Draw => Reason::StopsFork,
        Verdict::Loss => Reason::Delays,
    }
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
