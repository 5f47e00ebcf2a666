//! Check, and a hint from the search to the move.

use super::state::{HintState, SudokuSession};
use crate::engine::sudoku::Candidate;
use crate::engine::sudoku::explain::Options;
use crate::session::settings::{Settings, Switch};
use crate::session::sudoku::game::HintTaken;
use crate::session::sudoku::hint::{Direction, ExplainedStep, Hint};
use crate::session::sudoku::report::Report;
use crate::session::sudoku::search::Search;
use crate::session::sudoku::status::Event;
use crate::session::sudoku::view::Flaw;
use std::sync::Arc;

impl SudokuSession {
    /// Takes the answer to [`search`](Self::search), and carries out the presses that waited for
    /// it. An answer to any other search is ignored.
    pub fn show_hint(
        &mut self,
        answered: &Search,
        step: ExplainedStep,
        settings: &Settings,
    ) -> Option<Report> {
        let Some(HintState::Searching { ref search, presses, .. }) = self.hint else { return None };
        if **search != *answered {
            return None;
        }
        let nudge = self.show(Hint::Nudge(Arc::new(step)));
        let later = (1..presses).filter_map(|_| self.advance_hint(settings));
        Some(later.last().unwrap_or(nudge))
    }

    /// Puts away any hint, or gives up the search for one.
    pub fn close_hint(&mut self) {
        self.hint = None;
    }

    /// Notes that the search has taken long enough for the player to be told.
    pub fn mark_search_slow(&mut self) {
        if let Some(HintState::Searching { is_slow, .. }) = &mut self.hint {
            *is_slow = true;
        }
    }

    pub(super) fn check(&mut self) -> Report {
        if let Some(ending) = self.ending() {
            return ending;
        }
        self.hint = None;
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

    /// There is nothing to report while a step is being searched for.
    pub(super) fn advance_hint(&mut self, settings: &Settings) -> Option<Report> {
        if let Some(ending) = self.ending() {
            return Some(ending);
        }
        match self.hint.take() {
            Some(HintState::Searching { search, presses, is_slow }) => {
                let presses = presses + usize::from(!is_slow);
                self.hint = Some(HintState::Searching { search, presses, is_slow });
                None
            }
            Some(HintState::Shown(Hint::Nudge(step))) => Some(self.show(Hint::Reasoning(step, 0))),
            Some(HintState::Shown(hint)) => Some(self.apply(&hint, settings)),
            None => match Hint::mistake_in(&self.game) {
                Some(mistake) => Some(self.show(mistake)),
                None => {
                    self.begin_search(settings);
                    None
                }
            },
        }
    }

    pub(super) fn turn_page(&mut self, direction: Direction) -> Option<Report> {
        let Some(hint) = self.hint()?.turned(direction) else { return Some(Report::NoSuchPage) };
        self.hint = Some(HintState::Shown(hint));
        Some(Report::Hint)
    }

    fn begin_search(&mut self, settings: &Settings) {
        let options = Options { uniqueness: settings.is_on(Switch::Uniqueness) };
        let search = Box::new(Search::new(self.game.board(), options));
        self.hint = Some(HintState::Searching { search, presses: 1, is_slow: false });
    }

    fn show(&mut self, hint: Hint) -> Report {
        self.record_help(&hint);
        self.hint = Some(HintState::Shown(hint));
        Report::Hint
    }

    fn apply(&mut self, hint: &Hint, settings: &Settings) -> Report {
        let step = hint.to_move(self.game.board(), settings.is_on(Switch::TidyNotes));
        match self.play(step.clone(), settings) {
            Report::Made(_) | Report::Notes(..) => Report::HintApplied(step),
            other => other,
        }
    }

    fn record_help(&mut self, hint: &Hint) {
        self.game.record(Event::Helped);
        match hint {
            Hint::Mistake(wrong) => self.game.found_wrong.insert(*wrong),
            Hint::Nudge(step) => {
                let cell = step.effect.candidates().cells().first().unwrap_or_default();
                self.game.record_hint(HintTaken { method: step.method, cell });
            }
            Hint::LostNote(_) | Hint::Reasoning(..) => {}
        }
    }
}
