//! Making puzzles, and reasoning about them.

use super::job::Job;
use crate::engine::random::Random;
use crate::engine::sudoku::{
    Candidates, Level, Puzzle, Step, Technique, generate, next_step, techniques_needed,
};
use crate::session::day::Day;
use crate::session::sudoku::daily_random;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Generate {
    pub level: Level,
    pub seed: u64,
}

impl Job for Generate {
    const NAME: &'static str = "generate";

    type Reply = Option<Puzzle>;

    fn run(self) -> Option<Puzzle> {
        generate(self.level, &mut Random::from_seed(self.seed))
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct MakeDaily {
    pub day: Day,
    pub level: Level,
}

impl Job for MakeDaily {
    const NAME: &'static str = "daily";

    type Reply = Option<Puzzle>;

    fn run(self) -> Option<Puzzle> {
        generate(self.level, &mut daily_random(self.day, self.level))
    }
}

/// The step that a hint should teach.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindStep(pub Candidates);

impl Job for FindStep {
    const NAME: &'static str = "step";

    type Reply = Option<Step>;

    fn run(self) -> Option<Step> {
        next_step(&self.0)
    }
}

/// The techniques on the hints' way through a puzzle, easiest first.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ListTechniques(pub Puzzle);

impl Job for ListTechniques {
    const NAME: &'static str = "techniques";

    type Reply = Vec<Technique>;

    fn run(self) -> Vec<Technique> {
        techniques_needed(&self.0)
    }
}
