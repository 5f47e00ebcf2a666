//! Check, and a hint from the search to the move.

use super::state::{SudokuSession, Help};
use crate::engine::sudoku::Candidate;
use crate::engine::sudoku::explain::Options;
use crate::session::settings::{Settings, Switch};
use crate::session::sudoku::game::HintTaken;
use crate::session::sudoku::hint::{ExplainedStep, Hint, Direction};
use crate::session::sudoku::status::Event;
use crate::session::sudoku::report::Report;
use crate::session::sudoku::search::Search;
use crate::session::sudoku::view::Flaw;
use std::sync::Arc;

impl SudokuSession {
    /// Takes the answer to a [`Report::Searching`], and says if it is still wanted. If so, the next
    /// [`Action::Hint`](crate::session::sudoku::Action::Hint) shows it.
    pub fn follow(&mut self, search: &Search, step: ExplainedStep) -> bool {
        let is_wanted = self.search() == Some(search);
        if is_wanted {
            self.help = Some(Help::Found(Arc::new(step)));
        }
        is_wanted
    }

    pub(super) fn check(&mut self) -> Report {
        if let Some(ending) = self.ending() {
            return ending;
        }
        self.help = None;
        let (board, grid) = (self.game.board(), self.game.board().grid());
        let entry = |cell| {
            Some((Candidate { cell, digit: grid[cell]? }, Flaw::of_wrong_digit(&grid, cell)))
        };
        let wrong: Vec<_> = board.wrong_cells().iter().filter_map(entry).collect();
        if wrong.is_empty() {
            return Report::AllCorrect { left: grid.blanks().len() };
        }
        for &(candidate, flaw) in &wrong {
            self.game.found_wrong.insert(candidate);
            if flaw == Flaw::Differs {
                self.game.record(Event::Helped);
            }
        }
        Report::Wrong(wrong)
    }

    pub(super) fn advance_hint(&mut self, settings: &Settings) -> Report {
        if let Some(ending) = self.ending() {
            return ending;
        }
        let hint = match self.help.take() {
            Some(Help::Found(step)) => Hint::Nudge(step),
            Some(Help::Shown(Hint::Nudge(step))) => Hint::Reasoning(step, 0),
            Some(Help::Shown(hint)) => return self.apply(&hint, settings),
            None | Some(Help::Searching(_)) => match Hint::mistake_in(&self.game) {
                Some(mistake) => mistake,
                None => return self.begin_search(settings),
            },
        };
        self.note_help(&hint);
        self.help = Some(Help::Shown(hint));
        Report::Hint
    }

    pub(super) fn turn_page(&mut self, direction: Direction) -> Option<Report> {
        let Some(hint) = self.hint()?.turned(direction) else { return Some(Report::NoSuchPage) };
        self.help = Some(Help::Shown(hint));
        Some(Report::Hint)
    }

    fn begin_search(&mut self, settings: &Settings) -> Report {
        let options = Options { uniqueness: settings.is_on(Switch::Uniqueness) };
        let search = Box::new(Search::new(self.game.board(), options));
        self.help = Some(Help::Searching(search.clone()));
        Report::Searching(search)
    }

    fn apply(&mut self, hint: &Hint, settings: &Settings) -> Report {
        let remedy = hint.remedy(self.game.board(), settings.is_on(Switch::TidyNotes));
        match self.play(remedy.clone(), settings) {
            Report::Made(_) | Report::Notes(..) => Report::HintApplied(remedy),
            other => other,
        }
    }

    fn note_help(&mut self, hint: &Hint) {
        self.game.record(Event::Helped);
        match hint {
            Hint::Mistake(wrong) => self.game.found_wrong.insert(*wrong),
            Hint::Nudge(step) => {
                let cell = step.effect.candidates().cells().first().unwrap_or_default();
                self.game.note_hint(HintTaken { method: step.method, cell });
            }
            Hint::LostNote(_) | Hint::Reasoning(..) => {}
        }
    }
}
