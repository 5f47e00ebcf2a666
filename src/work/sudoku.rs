//! Making puzzles, and reasoning about them.

use super::job::Job;
use crate::engine::random::Random;
use crate::engine::sudoku::explain::{Method, Options, Rating, explain};
use crate::engine::sudoku::{Level, Puzzle, generate, generate_master};
use crate::i18n::pages::worded;
use crate::session::day::Day;
use crate::session::pages::HintPages;
use crate::session::sudoku::{ExplainedStep, FoundStep, Search, daily_random};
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
        let mut random = Random::from_seed(self.seed);
        match self.level {
            Level::Beyond => Some(generate_master(&mut random)),
            level => generate(level, &mut random),
        }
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

impl Job for Search {
    const NAME: &'static str = "step";

    type Reply = Option<ExplainedStep>;

    fn run(self) -> Option<ExplainedStep> {
        let FoundStep { position, deduction } = self.find()?;
        let HintPages { nudge, pages } = HintPages::new(&deduction, &position);
        Some(ExplainedStep {
            method: deduction.method,
            effect: deduction.effect,
            position,
            nudge: worded(&nudge),
            reasoning: pages.iter().map(worded).collect(),
        })
    }
}

/// What it takes to solve a puzzle the hints' way.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Assess(pub Puzzle, pub Options);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub rating: Rating,
    /// The method of the step that sets the rating. `None` if there is no cell to fill.
    pub hardest: Option<Method>,
    /// In the order they are taught.
    pub methods: Vec<Method>,
}

impl Job for Assess {
    const NAME: &'static str = "assess";

    type Reply = Assessment;

    fn run(self) -> Assessment {
        let explanation = explain(&self.0, self.1);
        let steps = || explanation.steps.iter();
        let is_used = |method: &Method| steps().any(|step| step.method == *method);
        Assessment {
            rating: explanation.rating,
            hardest: steps().max_by_key(|step| step.rating()).map(|step| step.method),
            methods: Method::ALL.into_iter().filter(is_used).collect(),
        }
    }
}
