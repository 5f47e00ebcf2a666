//! A grid that is known to have exactly one solution.

use super::grade::hardest_technique;
use super::{Grid, Level, Repeat, Solutions, solve};

/// Saves, links, imports and the generator all come in through [`Puzzle::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    Repeat(Repeat),
    NoSolution,
    ManySolutions,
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
