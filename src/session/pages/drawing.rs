//! What to draw over a board, as plain data.

use crate::engine::sudoku::explain::{Group, Node, Strength};
use crate::engine::sudoku::{Candidate, CandidateSet, Cell, CellSet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    /// The empty cells that must show their true candidates, whatever the player's notes are.
    pub candidates_in: CellSet,
    /// Where to look.
    pub shaded: CellSet,
    /// A cell that is asked about, though none of its candidates is marked.
    pub framed: Option<Cell>,
    /// The evidence, by the part that it plays.
    pub groups: Vec<Group>,
    pub supposed_true: CandidateSet,
    pub supposed_false: CandidateSet,
    pub links: Vec<DrawnLink>,
    pub rays: Vec<Ray>,
    /// Empty cells that cannot take the digit in question, or any digit.
    pub blocked: CellSet,
    /// The candidates that the step removes.
    pub crossed: CandidateSet,
    /// The digit that the step places.
    pub placed: Option<Candidate>,
}

/// An arrow between two candidates, or groups of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrawnLink {
    pub from: Node,
    pub to: Node,
    pub strength: Strength,
    /// Whether the page speaks of it. The others were told on earlier pages.
    pub is_current: bool,
}

/// A line from a digit on the board to a cell that it keeps that digit out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ray {
    pub from: Cell,
    pub to: Cell,
}

impl Drawing {
    pub fn shading(shaded: CellSet) -> Self {
        Self { shaded, ..Self::default() }
    }
}
