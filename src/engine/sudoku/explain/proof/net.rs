//! Forcing chains and nets: a candidate is supposed, and followed to a contradiction.

use crate::engine::sudoku::Candidate;
use crate::engine::sudoku::explain::Rule;
use serde::{Deserialize, Serialize};

/// Inferences in the order they are told. The first supposes the candidate that is removed, the
/// last is the contradiction that refutes it, and each of the others is needed by a later one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Net {
    pub inferences: Vec<Inference>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inference {
    /// How many suppositions it is inside, besides the first: 0 unless the net is nested.
    /// A supposition has the same depth as its contradiction.
    pub depth: u8,
    pub claim: Claim,
    /// The other candidates on the board of the claim's rule, and why each is false by now.
    pub excluded: Vec<Exclusion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// Suppose that this candidate is true.
    Suppose(Candidate),
    /// Then this one is true, as the last that is left of the rule.
    Forced { candidate: Candidate, rule: Rule },
    /// Then nothing is left of the rule, so the latest open supposition, `refutes`, is false.
    /// All that was forced since then is taken back.
    Contradiction { rule: Rule, refutes: Candidate },
}

/// A candidate that is false under the open suppositions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exclusion {
    pub candidate: Candidate,
    /// The supposed or forced candidate that it clashes with; [`Rule::between`] says where.
    /// `None` if an earlier, nested supposition refuted it.
    pub by: Option<Candidate>,
}

impl Claim {
    /// The candidate that it takes to be true.
    pub fn candidate(self) -> Option<Candidate> {
        match self {
            Self::Suppose(candidate) | Self::Forced { candidate, .. } => Some(candidate),
            Self::Contradiction { .. } => None,
        }
    }

    pub fn rule(self) -> Option<Rule> {
        match self {
            Self::Suppose(_) => None,
            Self::Forced { rule, .. } | Self::Contradiction { rule, .. } => Some(rule),
        }
    }
}

impl Net {
    /// The candidate that it refutes.
    pub fn supposition(&self) -> Option<Candidate> {
        self.inferences.first()?.claim.candidate()
    }

    /// The depth of its deepest supposition: 0 unless it is nested.
    pub fn nesting(&self) -> u8 {
        self.inferences.iter().map(|inference| inference.depth).max().unwrap_or(0)
    }

    /// Whether every forced candidate follows from just one before it. Several such chains may
    /// meet in the contradiction.
    pub fn is_chain(&self) -> bool {
        self.inferences.iter().all(|Inference { depth, claim, excluded }| match claim {
            Claim::Suppose(_) => *depth == 0,
            Claim::Forced { .. } => excluded.windows(2).all(|pair| pair[0].by == pair[1].by),
            Claim::Contradiction { .. } => true,
        })
    }
}
