//! Suppositions within suppositions, for positions where singles alone refute nothing.

use super::board::{Board, RuleId};
use super::probe::{Limit, Probe};
use crate::engine::sudoku::Candidate;
use crate::engine::sudoku::explain::Claim;
use std::collections::VecDeque;

/// How hard to try to refute a candidate.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// By singles, with at most this many rules.
    Singles(usize),
    /// With suppositions nested this deep.
    Nested(u8),
}

/// From the least. The last bounds the recursion, one deeper than the hardest puzzles tried need.
pub const EFFORTS: [Effort; 5] = [
    Effort::Singles(6),
    Effort::Singles(usize::MAX),
    Effort::Nested(1),
    Effort::Nested(2),
    Effort::Nested(3),
];

/// The claims from supposing `supposed` to a contradiction. Those of a nested net need trimming.
pub fn refute(
    board: &Board,
    supposed: Candidate,
    effort: Effort,
    probe: &mut Probe,
) -> Option<Vec<Claim>> {
    if let Effort::Singles(most_rules) = effort {
        return probe.refute(board, supposed, Limit::rules(most_rules));
    }
    let claims = vec![Claim::Suppose(supposed)];
    let mut inside = Inside { board: board.clone(), claims, tight: Vec::new(), broken: None };
    inside.board.place(supposed, &mut inside.tight);
    inside.follow_singles();
    loop {
        if let Some(rule) = inside.broken {
            inside.claims.push(Claim::Contradiction { rule: board.rule(rule), refutes: supposed });
            return Some(inside.claims);
        }
        let mut lesser = EFFORTS.into_iter().take_while(|&lesser| lesser < effort);
        lesser.find(|&lesser| inside.sweep(lesser, probe))?;
    }
}

/// The position under a supposition.
struct Inside {
    board: Board,
    claims: Vec<Claim>,
    /// Rules that are down to one candidate or none, and have not been followed yet.
    tight: Vec<RuleId>,
    /// A rule that has no candidate left.
    broken: Option<RuleId>,
}

impl Inside {
    /// Removes what `effort` refutes, and says if there was anything.
    fn sweep(&mut self, effort: Effort, probe: &mut Probe) -> bool {
        let before = self.claims.len();
        for candidate in self.board.by_promise() {
            if !self.board.contains(candidate) {
                continue;
            }
            let Some(claims) = refute(&self.board, candidate, effort, probe) else { continue };
            self.claims.extend(claims);
            self.board.remove(candidate, &mut self.tight);
            self.follow_singles();
            if self.broken.is_some() {
                break;
            }
        }
        self.claims.len() > before
    }

    /// Breadth first, which keeps the ways to a contradiction short.
    fn follow_singles(&mut self) {
        let mut singles = VecDeque::new();
        loop {
            self.broken =
                self.tight.iter().copied().find(|&it| self.board.left(it).next().is_none());
            singles.extend(self.tight.drain(..));
            let Some(rule) = singles.pop_front().filter(|_| self.broken.is_none()) else { return };
            if let Some(candidate) = self.board.left(rule).next() {
                self.claims.push(Claim::Forced { candidate, rule: self.board.rule(rule) });
                self.board.place(candidate, &mut self.tight);
            }
        }
    }
}
