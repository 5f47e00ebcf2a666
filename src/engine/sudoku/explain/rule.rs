//! The 324 rules of sudoku, which every deduction is measured in.

use crate::engine::sudoku::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind,
};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A set of nine candidates of which exactly one is true. As text it is `r4c5`, or `5r2`, `5c2` or `5b2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rule {
    /// The cell holds one digit.
    Cell(Cell),
    /// The house holds the digit once.
    House(Digit, House),
}

impl Rule {
    /// The four that a candidate would satisfy: its cell, row, column and box.
    pub fn around(Candidate { cell, digit }: Candidate) -> [Self; 4] {
        let [row, column, r#box] = cell.houses().map(|house| Self::House(digit, house));
        [Self::Cell(cell), row, column, r#box]
    }

    /// The rule that keeps two candidates from both being true, if there is one.
    pub fn between(first: Candidate, second: Candidate) -> Option<Self> {
        let others = Self::around(second);
        Self::around(first).into_iter().find(|rule| others.contains(rule))
    }

    /// Its nine candidates, whether or not they are on the board.
    pub fn candidates(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::product(DigitSet::ALL, CellSet::of(cell)),
            Self::House(digit, house) => CandidateSet::of_digit(digit, house.cells()),
        }
    }

    pub fn house(self) -> Option<House> {
        match self {
            Self::Cell(_) => None,
            Self::House(_, house) => Some(house),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cell(cell) => write!(f, "{cell:?}"),
            Self::House(digit, house) => {
                let kind = match house.kind() {
                    HouseKind::Row => 'r',
                    HouseKind::Column => 'c',
                    HouseKind::Box => 'b',
                };
                write!(f, "{digit}{kind}{}", house.number())
            }
        }
    }
}
