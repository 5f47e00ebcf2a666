//! Where the player stands in the course, and what to learn next.

use super::lesson::Lesson;
use super::practised::Practised;
use crate::engine::sudoku::explain::Method;

/// A lesson is done when this many of its positions have been solved.
pub const GOAL: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct LessonProgress {
    lesson: Lesson,
    solved: u32,
    hints: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress(Vec<LessonProgress>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub lesson: Lesson,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// Nothing has been practised yet.
    Start,
    /// The player has taken this many hints of its method.
    Hinted(usize),
    /// The player has solved some of its positions.
    Begun,
    /// It follows on what is done.
    Next,
}

impl Progress {
    /// `hints` has the method of each hint taken.
    pub fn new(practised: &Practised, hints: &[Method]) -> Self {
        let progress = |lesson: Lesson| LessonProgress {
            lesson,
            solved: practised.count(lesson.slug()),
            hints: hints.iter().filter(|&&hint| lesson.method() == Some(hint)).count(),
        };
        Self(Lesson::all().map(progress).collect())
    }

    pub fn solved(&self, lesson: Lesson) -> u32 {
        self.0.iter().find(|progress| progress.lesson == lesson).map_or(0, |found| found.solved)
    }

    pub fn is_done(&self, lesson: Lesson) -> bool {
        self.solved(lesson) >= GOAL
    }

    pub fn lessons_done(&self) -> usize {
        self.0.iter().filter(|progress| progress.solved >= GOAL).count()
    }

    /// The easiest lesson that hints were needed for, else one that is begun, else the one after the
    /// furthest that is done, else one that was skipped. `None` when all are done.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let is_open = |progress: &&LessonProgress| progress.solved < GOAL;
        let open = || self.0.iter().filter(is_open);
        let suggest = |progress: &LessonProgress, reason| Suggestion { lesson: progress.lesson, reason };
        if let Some(hinted) = open().find(|progress| progress.hints > 0) {
            return Some(suggest(hinted, Reason::Hinted(hinted.hints)));
        }
        if let Some(begun) = open().find(|progress| progress.solved > 0) {
            return Some(suggest(begun, Reason::Begun));
        }
        match self.0.iter().rposition(|progress| progress.solved >= GOAL) {
            None => Some(suggest(open().next()?, Reason::Start)),
            Some(furthest) => {
                Some(suggest(self.0.get(furthest + 1).or(open().next())?, Reason::Next))
            }
        }
    }
}
