//! What a deduction does to a position.

use super::{Candidate, CandidateSet, Candidates, CellSet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    Place(Candidate),
    Remove(CandidateSet),
}

impl Effect {
    /// The candidates that it places or removes.
    pub fn candidates(&self) -> CandidateSet {
        match *self {
            Self::Place(Candidate { cell, digit }) => {
                CandidateSet::of_digit(digit, CellSet::of(cell))
            }
            Self::Remove(candidates) => candidates,
        }
    }
}

impl Candidates {
    pub fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Place(candidate) => self.place(*candidate),
            Effect::Remove(candidates) => self.remove(candidates),
        }
    }
}
