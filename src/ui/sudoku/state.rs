//! The sudoku signal, and the only ways to change it.

use super::BOARD;
use super::board::focus_cell;
use super::clock::Clock;
use super::message::Status;
use super::opening::Supply;
use crate::engine::sudoku::Cell;
use crate::i18n::sudoku;
use crate::platform::dom;
use crate::save::{SavedSudoku, Shelved, Vault};
use crate::session::keys::Key;
use crate::session::settings::Switch;
use crate::session::sudoku::{Action, Desk, Report};
use crate::ui::app::App;
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::rescue_focus;
use leptos::prelude::*;

pub struct Sudoku {
    pub(super) saved: RwSignal<SavedSudoku>,
    pub(super) status: RwSignal<Status>,
    pub(super) clock: Clock,
    pub(super) supply: Supply,
}

impl Sudoku {
    pub fn load(vault: &mut Vault) -> Self {
        Self {
            saved: RwSignal::new(SavedSudoku::load(vault)),
            status: RwSignal::new(Status::Quiet),
            clock: Clock::default(),
            supply: Supply::default(),
        }
    }

    pub fn connect(&'static self, app: App) {
        self.run_clock(app);
        self.follow_address(app);
    }

    /// `None` until the first puzzle is on the desk.
    pub fn with_desk<T>(&self, read: impl FnOnce(&Desk) -> T) -> Option<T> {
        self.saved.read().desk().map(read)
    }

    pub fn with_desk_now<T>(&self, read: impl FnOnce(&Desk) -> T) -> Option<T> {
        self.saved.read_untracked().desk().map(read)
    }

    pub fn shelf(&self, app: App) -> Vec<Shelved> {
        app.with_vault(|vault| self.saved.read_untracked().shelf(vault))
    }

    pub fn catch_up(&self, app: App) {
        if app.with_vault(|vault| self.saved.write_untracked().catch_up(vault)) {
            self.saved.notify();
        }
    }

    /// Loads the store's current game afresh, as after restoring a backup.
    pub fn reload(&self, app: App) {
        let loaded = app.with_vault(SavedSudoku::load);
        if loaded.desk().is_some() {
            self.saved.set(loaded);
            self.status.set(Status::Quiet);
        }
    }

    pub fn act(&'static self, action: Action, app: App) {
        // Orca drops a message that comes amid the changes to a whole board.
        if matches!(action, Action::TogglePause | Action::FillNotes | Action::Clear) {
            app.announcer.hold();
        }
        if let Some(report) = self.dispatch(action, app) {
            app.announce(sudoku::report(app.language_now(), &report));
        }
    }

    /// A tap on a cell, or Enter on it.
    pub fn activate(&'static self, cell: Cell, app: App) {
        self.act(Action::Activate(cell), app);
        let is_open = self.with_desk_now(|desk| {
            !desk.game().sheet().is_given(cell) && !desk.game().sheet().is_solved()
        });
        if is_open == Some(true) && app.settings.get_untracked().is_on(Switch::DigitPicker) {
            app.open(Dialog::Picker(cell));
        }
    }

    /// Carries out a key, and says whether it meant anything here.
    pub fn press(&'static self, key: Key, app: App) -> bool {
        if key == Key::Letter('g') {
            app.open(Dialog::GoTo);
            return true;
        }
        let Some(action) = Action::for_key(key) else { return false };
        // Elsewhere on the page, the arrows scroll or choose.
        if matches!(action, Action::Move(_)) && !dom::has_focus(".board, .keypad, .tools") {
            return false;
        }
        if !matches!(action, Action::Move(_) | Action::Jump(_)) {
            self.act(action, app);
            return true;
        }
        let before = self.with_desk_now(Desk::selected);
        let report = self.dispatch(action, app);
        let after = self.with_desk_now(Desk::selected);
        match report {
            // The cell speaks for itself when it takes the focus.
            Some(Report::Landed(..)) if before != after => self.focus_selection(),
            None => self.focus_selection(),
            Some(report) => app.announce(sudoku::report(app.language_now(), &report)),
        }
        true
    }

    pub fn focus_selection(&self) {
        focus_cell(BOARD, self.with_desk_now(Desk::selected).flatten().unwrap_or_default());
    }

    fn dispatch(&'static self, action: Action, app: App) -> Option<Report> {
        self.bank_time(app);
        let (settings, had_focus) = (app.settings.get_untracked(), dom::has_focus("main"));
        let report = app.with_vault(|vault| self.saved.write().act(vault, action, &settings))?;
        let is_quiet = report.is_plain_to_see() || matches!(report, Report::Hint(_));
        self.status.set(if is_quiet {
            Status::Quiet
        } else {
            Status::Report(Box::new(report.clone()))
        });
        if had_focus {
            rescue_focus();
        }
        Some(report)
    }
}
