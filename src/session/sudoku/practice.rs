//! Practising one technique.

use super::{BoardView, Stage};
use crate::engine::random::Random;
use crate::engine::sudoku::practice::{Exercise, Mistake};
use crate::engine::sudoku::{Candidate, Cell, Digit, Technique};
use std::collections::BTreeMap;

/// How the current position is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Open,
    NoSelection,
    Wrong(Candidate, Mistake),
    Right,
    /// The player asked to be shown.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    exercise: Exercise,
    round: usize,
    attempt: Attempt,
    pub selected: Option<Cell>,
}

impl Practice {
    pub fn new(technique: Technique, round: usize, random: &mut Random) -> Self {
        Self {
            exercise: Exercise::practice(technique, round, random),
            round,
            attempt: Attempt::Open,
            selected: None,
        }
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    pub fn is_over(&self) -> bool {
        matches!(self.attempt, Attempt::Right | Attempt::Shown)
    }

    /// Answers with `digit` in the selected cell, and says whether that has just solved it.
    pub fn answer(&mut self, digit: Digit) -> bool {
        if self.is_over() {
            return false;
        }
        self.attempt = match self.selected.map(|cell| Candidate { cell, digit }) {
            None => Attempt::NoSelection,
            Some(answer) => match self.exercise.judge(answer) {
                Ok(step) => {
                    self.exercise.step = step;
                    Attempt::Right
                }
                Err(mistake) => Attempt::Wrong(answer, mistake),
            },
        };
        self.attempt == Attempt::Right
    }

    pub fn show(&mut self) {
        if !self.is_over() {
            self.attempt = Attempt::Shown;
        }
    }

    pub fn next(&mut self, random: &mut Random) {
        *self = Self::new(self.exercise.step.technique, self.round + 1, random);
    }

    pub fn view(&self) -> BoardView {
        let Exercise { position, step } = &self.exercise;
        let mut board = BoardView::of_lesson(position, step);
        if self.is_over() {
            board.draw_step(step, position, Stage::Reasoning);
        }
        board.select(self.selected);
        board
    }
}

/// How many positions the player has solved, by the slug of the lesson. Those of a later release's
/// lessons are kept too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practised(BTreeMap<String, u32>);

impl Practised {
    pub fn count(&self, lesson: &str) -> u32 {
        self.0.get(lesson).copied().unwrap_or(0)
    }

    pub fn add(&mut self, lesson: &str) {
        self.raise(lesson, self.count(lesson).saturating_add(1));
    }

    /// Sets a count, unless it is higher already.
    pub fn raise(&mut self, lesson: &str, count: u32) {
        self.0.insert(lesson.to_owned(), count.max(self.count(lesson)));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, u32)> {
        self.0.iter().map(|(lesson, &count)| (lesson.as_str(), count))
    }
}
