//! What the desk holds.

use crate::engine::sudoku::{Cell, Digit};
use crate::session::sudoku::game::Game;
use crate::session::sudoku::hint::{ExplainedStep, Hint};
use crate::session::sudoku::status::Event;
use crate::session::sudoku::pen::Pen;
use crate::session::sudoku::report::Report;
use crate::session::sudoku::search::Search;
use crate::session::sudoku::selection::Selection;
use crate::session::sudoku::tools::Prompt;
use std::sync::Arc;

/// How far a hint has come. Any change to the board puts it away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Help {
    Searching(Box<Search>),
    Found(Arc<ExplainedStep>),
    Shown(Hint),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SudokuSession {
    pub(super) game: Game,
    pub(super) selection: Selection,
    /// What digit-first entry has picked up, or what was pressed before any cell was chosen.
    pub(super) pen: Option<Pen>,
    pub(super) help: Option<Help>,
    pub(super) prompt: Option<Prompt>,
}

impl SudokuSession {
    pub fn new(game: Game) -> Self {
        Self { game, selection: Selection::default(), pen: None, help: None, prompt: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    /// The cursor's cell.
    pub fn selected(&self) -> Option<Cell> {
        self.selection.cursor()
    }

    pub fn pen(&self) -> Option<Pen> {
        self.pen
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.prompt
    }

    pub fn hint(&self) -> Option<&Hint> {
        let Some(Help::Shown(hint)) = &self.help else { return None };
        Some(hint)
    }

    /// The search that a hint is waiting for.
    pub fn search(&self) -> Option<&Search> {
        let Some(Help::Searching(search)) = &self.help else { return None };
        Some(search)
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Report> {
        self.game.ending().map(Report::Ended)
    }

    /// How many more of a digit the board needs.
    pub fn remaining(&self, digit: Digit) -> usize {
        9_usize.saturating_sub(self.game.board().grid().cells_with(digit).len())
    }

    /// Tells the game of something that did not happen on the desk.
    pub fn record(&mut self, event: Event) {
        self.game.record(event);
    }

    /// Takes over the same puzzle as another tab has played it on.
    pub fn catch_up(&mut self, mut newer: Game) {
        if newer.round().replays == self.game.round().replays {
            newer.catch_up_to(self.game.elapsed());
        }
        if newer.board() != self.game.board() || newer.is_paused() {
            self.help = None;
        }
        self.game = newer;
    }

    /// Changes the board, and gives its report unless that has begun or ended a round.
    pub(super) fn change_game(&mut self, change: impl FnOnce(&mut Game) -> Report) -> Report {
        let was_finished = self.game.ending().is_some();
        let report = change(&mut self.game);
        if !matches!(report, Report::Refused(_)) {
            self.help = None;
        }
        match self.ending() {
            Some(ending) if !was_finished => ending,
            None if was_finished => Report::ReplayBegun,
            _ => report,
        }
    }
}
