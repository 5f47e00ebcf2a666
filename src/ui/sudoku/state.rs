//! The game on the desk: one signal, and the only ways to change it.

use super::step::{self, SPEECH};
use crate::i18n::{Text, sentences, sudoku};
use crate::platform::clock;
use crate::save::{SavedSudoku, Storage};
use crate::session::stopwatch::Stopwatch;
use crate::session::sudoku::{Action, SudokuSession, Game, Report, Search};
use crate::ui::shell::*;
use futures::FutureExt;
use leptos::prelude::*;
use std::sync::Arc;
use std::time::Duration;

/// A search that takes longer than this says so.
const NOTICEABLE: Duration = Duration::from_millis(250);

/// The latest news, kept as a value so that it can be said again in another language.
#[derive(Clone)]
pub enum Status {
    Quiet,
    Report(Box<Report>),
    Remark(Remark),
}

/// News that is not about a move.
#[derive(Clone)]
pub struct Remark {
    pub words: Phrase,
    /// A button's label, and what it does.
    pub offer: Option<(Text, Arc<dyn Fn() + Send + Sync>)>,
}

#[derive(Clone, Copy)]
pub struct Sudoku {
    saved: RwSignal<SavedSudoku>,
    pub(super) status: RwSignal<Status>,
    /// `None` while the board is not in front of the player.
    stopwatch: StoredValue<Option<Stopwatch>>,
    /// A hint's search or a rating, which any news cancels.
    errand: Task,
    /// The presses of Hint that are waiting for the search.
    hints_wanted: StoredValue<usize>,
    store: Store,
    preferences: Preferences,
    announcer: Announcer,
    locale: Locale,
}

/// The first call loads the saved game.
pub fn use_sudoku() -> Sudoku {
    lasting(|| {
        let store = use_store();
        let sudoku = Sudoku {
            saved: RwSignal::new(store.with(SavedSudoku::load)),
            status: RwSignal::new(Status::Quiet),
            stopwatch: StoredValue::new(None),
            errand: Task::default(),
            hints_wanted: StoredValue::new(0),
            store,
            preferences: use_preferences(),
            announcer: use_announcer(),
            locale: use_locale(),
        };
        on_change(move || store.track(), move || sudoku.sync(SavedSudoku::catch_up));
        on_change(move || _ = store.restores(), move || sudoku.reload());
        sudoku
    })
}

impl Sudoku {
    /// `None` until the first puzzle is on the desk.
    pub fn with_session<T>(self, read: impl FnOnce(&SudokuSession) -> T) -> Option<T> {
        self.saved.read().session().map(read)
    }

    /// For event handlers, which must not subscribe to anything.
    pub fn with_session_untracked<T>(self, read: impl FnOnce(&SudokuSession) -> T) -> Option<T> {
        self.saved.read_untracked().session().map(read)
    }

    pub fn is(self, test: impl FnOnce(&SudokuSession) -> bool) -> bool {
        self.with_session(test).unwrap_or(false)
    }

    /// Reads the store through the saved game, as for its shelf.
    pub fn with_saved<T>(self, read: impl FnOnce(&SavedSudoku, &mut Storage) -> T) -> T {
        self.store.with(|storage| read(&self.saved.read_untracked(), storage))
    }

    /// Carries out an action, and says what came of it.
    pub fn act(self, action: Action) {
        // Orca drops a message that comes amid the changes to a whole board.
        if matches!(
            action,
            Action::TogglePause
                | Action::FillNotes
                | Action::Clear
                | Action::Replay
                | Action::Checkpoint(_)
        ) {
            self.announcer.hold();
        }
        if let Some(report) = self.dispatch(action) {
            self.announce(&report);
        }
    }

    /// Carries out an action, and leaves it to the caller to [`announce`](Self::announce) it.
    pub(super) fn dispatch(self, action: Action) -> Option<Report> {
        if action == Action::Hint && self.hints_wanted.get_value() > 0 {
            // Quick presses all count. One made because the answer is slow does not.
            if !matches!(*self.status.read_untracked(), Status::Report(_)) {
                *self.hints_wanted.write_value() += 1;
            }
            return None;
        }
        self.bank_time();
        let (settings, prompt) = (self.preferences.now(), self.with_session_untracked(SudokuSession::prompt));
        let report =
            self.store.with(|storage| self.saved.write().act(storage, action, &settings, now()));
        if report.is_some()
            || action == Action::Dismiss
            || prompt != self.with_session_untracked(SudokuSession::prompt)
        {
            self.start_afresh();
        }
        match report? {
            Report::Searching(search) => {
                self.search_for_step(*search);
                None
            }
            report => {
                if !report.is_visible_on_board() {
                    self.status.set(Status::Report(Box::new(report.clone())));
                }
                Some(report)
            }
        }
    }

    pub(super) fn announce(self, report: &Report) {
        match self.with_session_untracked(|session| session.hint().cloned()).flatten() {
            Some(hint) if *report == Report::Hint => spawn(async move {
                match SPEECH.load().await {
                    Ok(spoken) => self.announcer.say(spoken(self.locale.now(), &hint)),
                    Err(_) => self.announcer.say_text(Text::PartFailed),
                }
            }),
            _ if matches!(report, Report::Ended(_)) => {
                let result = self.with_game_untracked(|game| sudoku::result(self.locale.now(), game));
                self.announcer.say(result.flatten().unwrap_or_default());
            }
            _ => self.announcer.say(sudoku::report(self.locale.now(), report)),
        }
    }

    /// Says `meanwhile` in place of any hint while `errand` runs, unless the board is paused.
    pub(super) fn run_errand(self, meanwhile: Text, errand: impl Future<Output = ()> + 'static) {
        if self.with_game_untracked(Game::is_paused) == Some(true) {
            return self.announce(&Report::Paused(true));
        }
        if self.with_session_untracked(|session| session.hint().is_some()) == Some(true) {
            self.dispatch(Action::Dismiss);
        }
        self.start_afresh();
        self.status.set(Status::Remark(Remark::plain(meanwhile)));
        self.errand.start(errand);
    }

    /// Opens a dialog that acts on the board, unless the board is paused.
    pub(super) fn open_over_board(self, dialog: Dialog) {
        if self.with_game_untracked(Game::is_paused) == Some(true) {
            self.announce(&Report::Paused(true));
        } else {
            use_dialogs().open(dialog);
        }
    }

    /// Shows and speaks news in the place of the last.
    pub fn remark(self, remark: Remark) {
        self.announcer.say(remark.words.say(self.locale.now()));
        self.status.set(Status::Remark(remark));
    }

    /// Puts another game on the desk.
    pub(super) fn replace<T>(self, change: impl FnOnce(&mut SavedSudoku, &mut Storage) -> T) -> T {
        self.bank_time();
        self.start_afresh();
        self.store.with(|storage| change(&mut self.saved.write(), storage))
    }

    /// Lets the clock run, or stops it and stores the time.
    pub(super) fn set_in_view(self, is_in_view: bool) {
        if self.stopwatch.read_value().is_some() {
            self.store_time();
        }
        self.stopwatch.set_value(is_in_view.then(Stopwatch::default));
        self.bank_time();
    }

    /// Adds the time since the last call to the game. No view depends on it but the timer.
    pub(super) fn bank_time(self) {
        if let Some(stopwatch) = self.stopwatch.write_value().as_mut() {
            self.saved.write_untracked().add_time(stopwatch.lap(clock::monotonic(), true));
        }
    }

    pub(super) fn store_time(self) {
        self.bank_time();
        self.sync(SavedSudoku::store_time);
    }

    pub(super) fn with_game_untracked<T>(self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        self.with_session_untracked(|session| read(session.game()))
    }

    /// `step` says whether it found that another tab had moved the game on.
    fn sync(self, step: fn(&mut SavedSudoku, &mut Storage) -> bool) {
        if self.store.with(|storage| step(&mut self.saved.write_untracked(), storage)) {
            self.start_afresh();
            self.saved.notify();
        }
    }

    fn reload(self) {
        self.replace(|saved, storage| {
            let loaded = SavedSudoku::load(storage);
            if loaded.session().is_some() {
                *saved = loaded;
            }
        });
    }

    /// Drops whatever was being said or searched for about the position before.
    fn start_afresh(self) {
        self.errand.cancel();
        self.hints_wanted.set_value(0);
        self.status.set(Status::Quiet);
    }

    fn search_for_step(self, search: Search) {
        self.hints_wanted.set_value(1);
        self.errand.start(async move {
            let mut reply = step::find(search.clone()).boxed_local();
            let step = match clock::within(NOTICEABLE, &mut reply).await {
                Some(step) => step,
                None => {
                    let searching = Report::Searching(Box::new(search.clone()));
                    self.announce(&searching);
                    self.status.set(Status::Report(Box::new(searching)));
                    reply.await
                }
            };
            let presses = std::mem::take(&mut *self.hints_wanted.write_value());
            let Some(step) = step else { return self.remark(Remark::plain(Text::WorkFailed)) };
            if self.saved.write_untracked().follow(&search, step) {
                (1..presses).for_each(|_| _ = self.dispatch(Action::Hint));
                self.act(Action::Hint);
            }
        });
    }
}

impl Remark {
    pub fn plain(words: impl Into<Phrase>) -> Self {
        Self { words: words.into(), offer: None }
    }

    /// With one more sentence.
    pub(super) fn and(self, more: Text) -> Self {
        let words = move |language| sentences(&[&self.words.say(language), more.say(language)]);
        Self { words: words.into(), offer: self.offer }
    }
}
