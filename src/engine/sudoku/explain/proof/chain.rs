//! Chains: strong and weak links in turn.

use crate::engine::sudoku::explain::Rule;
use crate::engine::sudoku::{Candidate, CandidateSet, CellSet, Digit};
use serde::{Deserialize, Serialize};

/// The claim that a digit is in one of some cells: a single candidate, or a group of two or three
/// where a box and a line cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

impl Node {
    /// The candidate that it is, unless it is a group.
    pub fn candidate(self) -> Option<Candidate> {
        self.cells.only().map(|cell| Candidate { cell, digit: self.digit })
    }

    pub fn candidates(self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.cells)
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: CellSet::of(cell) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    /// If `from` is false, `to` is true: the rule has no other candidate left.
    Strong,
    /// If `from` is true, `to` is false: the rule allows only one.
    Weak,
}

/// One link of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChainLink {
    pub from: Node,
    pub to: Node,
    pub strength: Strength,
    /// Why it holds: the cell or the house that both ends are in.
    pub rule: Rule,
}

/// Links that each begin where the last ended, strong first and then weak and strong in turn.
///
/// An open chain ends with a strong link: if its first node is false its last is true, so whatever
/// clashes with both can go. A loop ends with a weak link back to its first node: then one end of
/// every weak link is true, and whatever clashes with both ends of any of them can go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    pub links: Vec<ChainLink>,
}

impl Chain {
    pub fn is_loop(&self) -> bool {
        self.links.last().is_some_and(|link| link.strength == Strength::Weak)
    }

    pub fn strong_links(&self) -> impl Iterator<Item = &ChainLink> {
        self.links.iter().filter(|link| link.strength == Strength::Strong)
    }

    /// In order, each once.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.strong_links().flat_map(|link| [link.from, link.to])
    }

    /// Its first and last node, of which at least one is true.
    pub fn ends(&self) -> Option<[Node; 2]> {
        Some([self.nodes().next()?, self.nodes().last()?])
    }
}
