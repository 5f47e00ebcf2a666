//! Forcing chains and nets: supposing a candidate, and following it to a contradiction.

mod board;
mod nested;
mod probe;
mod trim;

use crate::engine::sudoku::explain::deduction::Deduction;
use crate::engine::sudoku::explain::method::Method;
use crate::engine::sudoku::explain::proof::Proof;
use crate::engine::sudoku::explain::proof::net::Claim;
use crate::engine::sudoku::{Candidates, Solutions, solve};
use board::Board;
use nested::{EFFORTS, Effort};
use probe::{Limit, Probe};

/// How many nested nets are found, to show the smallest. Finding them all would take too long.
const NESTED_TO_COMPARE: usize = 8;

/// The smallest forcing chain, or the smallest net, for each candidate that singles refute.
pub fn all(position: &Candidates, method: Method) -> Vec<Deduction> {
    let (board, mut probe) = (Board::new(position), Probe::default());
    let limit = Limit { most_rules: usize::MAX, chains_only: method == Method::ForcingChain };
    (board.by_promise().into_iter())
        .filter_map(|candidate| deduction(&probe.refute(&board, candidate, limit)?, position))
        .map(|found| Deduction { method, ..found })
        .collect()
}

/// The smallest chain or net that is not nested, if it rests on at most `most_rules`.
pub fn best(position: &Candidates, mut most_rules: usize) -> Option<Deduction> {
    let (board, mut probe) = (Board::new(position), Probe::default());
    let mut best = None;
    for candidate in board.by_promise() {
        if let Some(claims) = probe.refute(&board, candidate, Limit::rules(most_rules)) {
            // Every claim but the supposition has a rule, and the next net must have one fewer.
            most_rules = claims.len() - 2;
            best = Some(claims);
        }
    }
    deduction(&best?, position)
}

/// A small net that is nested no deeper than it must be.
pub fn nested(position: &Candidates) -> Option<Deduction> {
    // Among many solutions there may be nothing to refute, and finding that out would take hours.
    if !matches!(solve(position.grid()), Solutions::One(_)) {
        return None;
    }
    let (board, mut probe) = (Board::new(position), Probe::default());
    let candidates = board.by_promise();
    EFFORTS.into_iter().filter(|effort| matches!(effort, Effort::Nested(_))).find_map(|effort| {
        (candidates.iter())
            .filter_map(|&it| deduction(&nested::refute(&board, it, effort, &mut probe)?, position))
            .take(if effort == Effort::Nested(1) { NESTED_TO_COMPARE } else { 1 })
            .min_by_key(Deduction::rank)
    })
}

fn deduction(claims: &[Claim], position: &Candidates) -> Option<Deduction> {
    let net = trim::trim(claims, position);
    let method = if net.is_chain() { Method::ForcingChain } else { Method::ForcingNet };
    Deduction::removing(net.supposition().into_iter().collect(), method, Proof::Net(net), position)
}
