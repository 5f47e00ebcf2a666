//! Turning taps and keys on the page into actions.

use super::dialogs;
use super::state::{Sudoku, use_sudoku};
use crate::engine::sudoku::Cell;
use crate::platform::page;
use crate::session::keys::Key;
use crate::session::settings::Switch;
use crate::session::sudoku::{Action, Desk, Report};
use crate::ui::board::BoardHandle;
use crate::ui::shell::{use_dialogs, use_preferences};
use leptos::html::Div;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Input {
    sudoku: Sudoku,
    pub board: BoardHandle,
    /// The keypad and the tools, from where the arrows still move on the board.
    pub controls: NodeRef<Div>,
}

impl Default for Input {
    fn default() -> Self {
        Self { sudoku: use_sudoku(), board: BoardHandle::default(), controls: NodeRef::new() }
    }
}

impl Input {
    /// A tap on a cell, or Enter on it.
    pub fn activate(self, cell: Cell) {
        self.sudoku.act(Action::Activate(cell));
        let is_open =
            self.sudoku.game_now(|game| game.clock_runs() && !game.sheet().is_given(cell));
        if is_open == Some(true) && use_preferences().now().is_on(Switch::DigitPicker) {
            use_dialogs().open(dialogs::picker(cell));
        }
    }

    /// Carries out a key, and says whether it meant anything here.
    pub fn press(self, key: Key) -> bool {
        match Action::for_key(key) {
            None if key == Key::Letter('g') => use_dialogs().open(dialogs::go_to()),
            None => return false,
            // Elsewhere on the page, the arrows scroll or choose.
            Some(Action::Move(_)) if !self.has_focus() => return false,
            Some(action @ (Action::Move(_) | Action::Jump(_))) => self.travel(action),
            Some(action) => self.sudoku.act(action),
        }
        true
    }

    pub fn focus_selection(self) {
        self.board.focus(self.sudoku.with_desk_now(Desk::selected).flatten().unwrap_or_default());
    }

    fn has_focus(self) -> bool {
        self.board.has_focus()
            || self.controls.get_untracked().is_some_and(|it| page::has_focus(&it))
    }

    fn travel(self, action: Action) {
        let before = self.sudoku.with_desk_now(Desk::selected);
        match self.sudoku.dispatch(action) {
            // The cell speaks for itself when it takes the focus.
            Some(Report::Landed(..)) if before != self.sudoku.with_desk_now(Desk::selected) => {
                self.focus_selection()
            }
            None => self.focus_selection(),
            Some(report) => self.sudoku.announce(&report),
        }
    }
}
