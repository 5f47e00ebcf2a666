//! BUG+1: one candidate away from a position that cannot have exactly one solution.

use crate::engine::sudoku::explain::{Bug, Deduction, Method, Proof};
use crate::engine::sudoku::{Candidate, CandidateSet, Candidates, CellSet, Digit, House};

pub fn find(position: &Candidates) -> Option<Deduction> {
    let blanks = position.grid().blanks();
    let odd: CellSet = blanks.iter().filter(|&cell| position.options(cell).len() != 2).collect();
    let cell = odd.only().filter(|&cell| position.options(cell).len() == 3)?;
    let options = position.options(cell);
    let mut extras = options.iter().map(|digit| Candidate { cell, digit });
    let candidate = extras.find(|&extra| is_all_pairs_without(extra, position))?;
    Deduction::removing(
        CandidateSet::product(options.without(candidate.digit), odd),
        Method::Bug,
        Proof::Bug(Bug { candidate }),
        position,
    )
}

/// Whether each digit would have two places in each house where it has any.
fn is_all_pairs_without(extra: Candidate, position: &Candidates) -> bool {
    let left = position.all() - CandidateSet::from_iter([extra]);
    Digit::all().all(|digit| {
        House::all().all(|house| matches!((left.places(digit) & house.cells()).len(), 0 | 2))
    })
}
