//! The hints' way through a whole puzzle.

use super::choose::{Options, next};
use super::deduction::Deduction;
use super::rating::Rating;
use crate::engine::sudoku::{Candidates, Puzzle};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// From the givens to the solution.
    pub steps: Vec<Deduction>,
    /// That of the hardest step.
    pub rating: Rating,
}

/// What a player would be shown who took every hint.
pub fn explain(puzzle: &Puzzle, options: Options) -> Explanation {
    let steps: Vec<_> = steps(Candidates::new(puzzle.givens()), options).collect();
    let rating = steps.iter().map(Deduction::rating).max().unwrap_or(Rating::from_tenths(0));
    Explanation { steps, rating }
}

/// The hints from `position` on, each found when it is asked for.
pub fn steps(mut position: Candidates, options: Options) -> impl Iterator<Item = Deduction> {
    std::iter::from_fn(move || {
        let step = next(&position, options)?;
        position.apply(&step.effect);
        Some(step)
    })
}
