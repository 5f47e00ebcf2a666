//! The smallest contradiction that singles lead to from one supposition.
//!
//! Like Dijkstra's algorithm, it always follows the single that rests on the fewest earlier ones,
//! and so can stop as soon as no contradiction within the limit is possible.

use super::board::{Board, RULE_COUNT, RuleId};
use crate::engine::sudoku::Candidate;
use crate::engine::sudoku::explain::proof::net::Claim;

/// Which contradictions count.
#[derive(Clone, Copy)]
pub struct Limit {
    pub most_rules: usize,
    /// Whether each single must follow from just one before it.
    pub chains_only: bool,
}

impl Limit {
    pub const fn rules(most_rules: usize) -> Self {
        Self { most_rules, chains_only: false }
    }
}

/// Some of the candidates that are taken to be true, a bit for each. There are at most 81.
type Support = u128;

/// A rule that is down to one candidate or none.
#[derive(Clone, Copy)]
struct Lead {
    rule: RuleId,
    /// What brought it there, back to the supposition.
    support: Support,
    /// The rules used so far. The supposition has none, so counting it counts this one.
    size: usize,
}

struct Truth {
    claim: Claim,
    /// Itself, and all that it rests on.
    support: Support,
}

/// Holds the buffers that one search after another can use.
#[derive(Default)]
pub struct Probe {
    truths: Vec<Truth>,
    singles: Vec<Lead>,
    tight: Vec<RuleId>,
}

/// For each rule, the index of the truth that satisfies it.
type Holders = [Option<u8>; RULE_COUNT];

impl Probe {
    /// The claims from supposing `supposed` to a contradiction, with none to spare.
    pub fn refute(
        &mut self,
        start: &Board,
        supposed: Candidate,
        limit: Limit,
    ) -> Option<Vec<Claim>> {
        let Limit { mut most_rules, chains_only } = limit;
        let mut board = start.clone();
        let mut holders: Holders = [None; RULE_COUNT];
        let mut contradiction = None;
        self.truths.clear();
        self.singles.clear();
        let mut next = Some((supposed, Claim::Suppose(supposed), 0));
        while let Some((candidate, claim, causes)) = next {
            let index = self.truths.len();
            let support: Support = causes | 1 << index;
            self.truths.push(Truth { claim, support });
            for rule in board.rules_of(candidate) {
                holders[rule.index()] = Some(index as u8);
            }
            self.tight.clear();
            board.place(candidate, &mut self.tight);
            let size = support.count_ones() as usize;
            for &rule in &self.tight {
                let is_single = board.left(rule).next().is_some();
                if is_single && size >= most_rules {
                    continue;
                }
                let lead = self.lead(rule, support, board.lost(rule, start), &board, &holders);
                if !is_single && lead.size <= most_rules {
                    most_rules = lead.size - 1;
                    contradiction = Some(lead);
                } else if is_single && lead.size < most_rules && (!chains_only || lead.size == size)
                {
                    self.singles.push(lead);
                }
            }
            next = self.smallest_single(&board, most_rules);
        }
        let Lead { rule, support, .. } = contradiction?;
        let needed = self.truths.iter().enumerate().filter(|(index, _)| support >> index & 1 == 1);
        let last = Claim::Contradiction { rule: start.rule(rule), refutes: supposed };
        Some(needed.map(|(_, truth)| truth.claim).chain([last]).collect())
    }

    /// Adds to `support`, for each candidate that the rule has lost, the cause that adds the least.
    fn lead(
        &self,
        rule: RuleId,
        support: Support,
        lost: impl Iterator<Item = Candidate>,
        board: &Board,
        holders: &Holders,
    ) -> Lead {
        let support = lost.fold(support, |support, candidate| {
            (board.rules_of(candidate).into_iter())
                .filter_map(|rule| holders[rule.index()])
                .map(|cause| support | self.truths[usize::from(cause)].support)
                .min_by_key(|support| support.count_ones())
                .unwrap_or(support)
        });
        Lead { rule, support, size: support.count_ones() as usize }
    }

    /// The next single to follow, if one leaves room for a contradiction within `most_rules`.
    fn smallest_single(
        &mut self,
        board: &Board,
        most_rules: usize,
    ) -> Option<(Candidate, Claim, Support)> {
        loop {
            let smallest = (0..self.singles.len()).min_by_key(|&index| self.singles[index].size)?;
            let Lead { rule, support, size } = self.singles.swap_remove(smallest);
            if size >= most_rules {
                return None;
            }
            if let Some(candidate) = board.left(rule).next() {
                return Some((
                    candidate,
                    Claim::Forced { candidate, rule: board.rule(rule) },
                    support,
                ));
            }
        }
    }
}
