//! Real positions in which a given technique is the next step.

use super::{Candidate, Candidates, Grid, Solutions, Step, Symmetry, Technique, next_step, solve};
use crate::engine::random::Random;

/// Lines of `TECHNIQUE GRID`, as `cargo run --release --example find_lessons` prints them.
/// Each technique's first line is its worked example.
const LESSONS: &str = include_str!("lessons.txt");

/// A position, and the step that a hint would teach in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub position: Candidates,
    pub step: Step,
}

/// Why an answer is not an instance of the technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    CellIsFilled,
    /// The digit cannot stand in that cell to begin with.
    NotACandidate,
    /// The digit placed is not the cell's solution.
    WrongDigit,
    /// The candidate removed is the cell's solution.
    RemovesSolution,
    /// The move is true, but this technique does not show it.
    OtherReasoning,
}

impl Exercise {
    /// Follows the hints from `grid` to the first position where `technique` is the next step.
    pub fn find(technique: Technique, grid: &Grid) -> Option<Self> {
        let mut position = Candidates::new(grid);
        loop {
            let step = next_step(&position)?;
            if step.technique == technique {
                return Some(Self { position, step });
            }
            position.apply(&step.effect);
        }
    }

    /// The grids shipped for a technique.
    pub fn sources(technique: Technique) -> Vec<Grid> {
        let grid_on =
            |line: &str| line.strip_prefix(technique.slug())?.strip_prefix(' ')?.parse().ok();
        LESSONS.lines().filter_map(grid_on).collect()
    }

    /// The technique's worked example.
    pub fn example(technique: Technique) -> Self {
        Self::shipped(technique, 0)
    }

    /// The shipped position for practice round `round`, in a random disguise. Rounds take the
    /// positions in turn, so none comes twice running.
    pub fn practice(technique: Technique, round: usize, random: &mut Random) -> Self {
        let original = Self::shipped(technique, round.wrapping_add(1));
        let position = Symmetry::random(random).apply(&original.position);
        let step = technique.steps(&position).into_iter().next();
        step.map_or(original, |step| Self { position, step })
    }

    fn shipped(technique: Technique, index: usize) -> Self {
        let sources = Self::sources(technique);
        Self::find(technique, &sources[index % sources.len()])
            .expect("every shipped lesson is tested")
    }

    /// Judges placing `answer` (for a single) or removing it. Any instance of the technique counts.
    pub fn judge(&self, answer: Candidate) -> Result<Step, Mistake> {
        let technique = self.step.technique;
        if self.position.grid()[answer.cell].is_some() {
            return Err(Mistake::CellIsFilled);
        }
        if !self.position.all().contains(answer) {
            return Err(Mistake::NotACandidate);
        }
        let mut steps = technique.steps(&self.position).into_iter();
        steps.find(|step| step.effect.candidates().contains(answer)).ok_or_else(|| {
            let is_solution = matches!(
                solve(self.position.grid()),
                Solutions::One(solution) if solution[answer.cell] == Some(answer.digit)
            );
            match (technique.is_single(), is_solution) {
                (true, false) => Mistake::WrongDigit,
                (false, true) => Mistake::RemovesSolution,
                _ => Mistake::OtherReasoning,
            }
        })
    }
}
