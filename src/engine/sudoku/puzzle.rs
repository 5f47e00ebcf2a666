//! A grid that is known to have exactly one solution.

use super::grade::hardest_technique;
use super::{Grid, Level, Repeat, Solutions, solve};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Saves, links, imports and the generator all come in through [`Puzzle::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Grid", into = "Grid")]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleError {
    Repeat(Repeat),
    NoSolution,
    ManySolutions,
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Repeat(_) => "a digit repeats in a row, column or box",
            Self::NoSolution => "the grid has no solution",
            Self::ManySolutions => "the grid has more than one solution",
        })
    }
}

impl std::error::Error for PuzzleError {}

impl TryFrom<Grid> for Puzzle {
    type Error = PuzzleError;

    fn try_from(givens: Grid) -> Result<Self, PuzzleError> {
        Self::new(givens)
    }
}

impl From<Puzzle> for Grid {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.givens
    }
}

impl Puzzle {
    pub fn new(givens: Grid) -> Result<Self, PuzzleError> {
        match solve(&givens) {
            Solutions::One(solution) => Ok(Self { givens, solution }),
            Solutions::Many => Err(PuzzleError::ManySolutions),
            Solutions::None => {
                Err(givens.first_repeat().map_or(PuzzleError::NoSolution, PuzzleError::Repeat))
            }
        }
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The first level whose techniques solve it without a guess.
    pub fn level(&self) -> Level {
        self.hardest_technique().map_or(Level::Beyond, super::Technique::level)
    }

    /// The hardest technique it cannot be solved without, or `None` if ours are not enough.
    pub fn hardest_technique(&self) -> Option<super::Technique> {
        hardest_technique(&self.givens, Level::Expert)
    }
}
