//! A lesson's worked example.

use super::lesson::{Lesson, Search};
use super::{basics, board};
use crate::engine::sudoku::Candidates;
use crate::engine::sudoku::explain::Deduction;
use crate::session::sudoku::BoardView;
use crate::session::pages::{Drawing, Page, HintPages};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub lesson: Lesson,
    pub position: Candidates,
}

impl Example {
    pub fn of(lesson: Lesson) -> Self {
        Self { lesson, position: lesson.positions().swap_remove(0) }
    }

    pub fn search(&self) -> Option<Search> {
        self.lesson.search(&self.position)
    }

    /// The cells that lie under a page's drawing.
    pub fn board(&self, drawing: &Drawing) -> BoardView {
        board::under(drawing, self.lesson, &self.position)
    }

    /// From the nudge to the conclusion, given what its search has `found`.
    pub fn pages(&self, found: &[Deduction]) -> Vec<Page> {
        let position = &self.position;
        match self.lesson {
            Lesson::Rules => basics::rules(position),
            Lesson::Notes => basics::notes(position, basics::cell_to_note(position)),
            Lesson::Method(_) => {
                let walks = found.iter().take(1).map(|smallest| HintPages::new(smallest, position));
                walks.flat_map(|pages| [pages.nudge].into_iter().chain(pages.pages)).collect()
            }
        }
    }

    /// Its pages, for a caller that can afford to search on the spot.
    pub fn work_out(&self) -> Vec<Page> {
        self.pages(&self.search().map(|search| search.deductions()).unwrap_or_default())
    }
}
