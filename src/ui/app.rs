//! The state that lives above the pages, so that changing page or language keeps every game.

use super::announcer::Announcer;
use super::article::Articles;
use super::dialogs::{Dialog, Drafts};
use super::notices::Notices;
use super::sudoku::Sudoku;
use super::tictactoe::TicTacToe;
use crate::engine::random::Random;
use crate::i18n::{Language, Text};
use crate::platform::{self, dom, storage::BrowserStore};
use crate::route::Page;
use crate::save::Vault;
use crate::session::settings::{Settings, Switch};
use leptos::prelude::*;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The state lasts as long as the page, and a plain reference keeps the many closures small.
pub type App = &'static AppState;

pub fn use_app() -> App {
    expect_context()
}

/// State that nothing on the page depends on, and so needs no signal.
#[derive(Default)]
pub struct Unwatched<T>(Mutex<T>);

impl<T> Unwatched<T> {
    pub fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Lets a later job cancel an earlier one: only the latest ticket is valid.
#[derive(Default)]
pub struct Tickets(Unwatched<u32>);

impl Tickets {
    /// Cancels the running job, and returns a test of whether the new one is still wanted.
    pub fn issue(&'static self) -> impl Fn() -> bool + Copy {
        self.cancel();
        let ticket = *self.0.lock();
        move || *self.0.lock() == ticket
    }

    pub fn cancel(&self) {
        let mut latest = self.0.lock();
        *latest = latest.wrapping_add(1);
    }
}

pub struct AppState {
    place: Memo<(Page, Language)>,
    pub settings: RwSignal<Settings>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// Whether the page can be seen, not being in a hidden tab.
    pub is_visible: RwSignal<bool>,
    pub announcer: Announcer,
    pub notices: Notices,
    pub articles: Articles,
    pub drafts: Drafts,
    pub sudoku: Sudoku,
    pub tic_tac_toe: TicTacToe,
    pub random: Unwatched<Random>,
    vault: Unwatched<Vault>,
}

impl AppState {
    pub fn provide(place: Memo<(Page, Language)>) -> App {
        let mut vault = Vault::new(BrowserStore);
        let mut random = Random::from_seed(platform::entropy());
        let app: App = Box::leak(Box::new(Self {
            place,
            settings: RwSignal::new(vault.get()),
            dialog: RwSignal::new(None),
            is_visible: RwSignal::new(!document().hidden()),
            announcer: Announcer::default(),
            notices: Notices::default(),
            articles: Articles::default(),
            drafts: Drafts::default(),
            sudoku: Sudoku::load(&mut vault),
            tic_tac_toe: TicTacToe::load(&mut vault, &mut random),
            random: Unwatched::new(random),
            vault: Unwatched::new(vault),
        }));
        provide_context(app);
        if app.settings.get_untracked().language.is_none() {
            app.change_settings(&|settings| settings.language = Some(app.language_now()));
        }
        app.catch_up();
        dom::listen(&window(), "storage", Box::new(|_| app.catch_up()));
        dom::listen(&document(), "visibilitychange", Box::new(|_| app.on_visibility_change()));
        app
    }

    pub fn page(&self) -> Page {
        self.place.get().0
    }

    pub fn language(&self) -> Language {
        self.place.get().1
    }

    /// For event handlers, which must not subscribe to anything.
    pub fn page_now(&self) -> Page {
        self.place.get_untracked().0
    }

    pub fn language_now(&self) -> Language {
        self.place.get_untracked().1
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.settings.get().is_on(switch)
    }

    /// Uses the store, and tells the player of any new trouble with it.
    pub fn with_vault<T>(&'static self, work: impl FnOnce(&mut Vault) -> T) -> T {
        let result = work(&mut self.vault.lock());
        self.report_problems();
        result
    }

    pub fn change_settings(&'static self, change: &dyn Fn(&mut Settings)) {
        self.settings.set(self.with_vault(|vault| vault.update(change)));
    }

    pub fn open(&self, dialog: Dialog) {
        self.dialog.set(Some(dialog));
    }

    pub fn close_dialog(&'static self) {
        if self.dialog.get_untracked().is_some() {
            self.dialog.set(None);
        }
    }

    pub fn announce(&'static self, message: String) {
        self.announcer.say(message, self);
    }

    pub fn announce_text(&'static self, text: Text) {
        self.announce(text.say(self.language_now()).to_owned());
    }

    /// Takes over whatever another tab, or a restored backup, has put in the store.
    pub fn catch_up(&'static self) {
        let settings = self.with_vault(Vault::get);
        if settings != self.settings.get_untracked() {
            self.settings.set(settings);
        }
        self.tic_tac_toe.catch_up(self);
        self.sudoku.catch_up(self);
    }

    fn on_visibility_change(&'static self) {
        let is_visible = !document().hidden();
        self.is_visible.set(is_visible);
        // A hidden page may be killed without warning, before any effect has run.
        self.sudoku.store_time(self);
        if is_visible {
            self.catch_up();
        }
    }

    fn report_problems(&'static self) {
        let problems = self.vault.lock().problems().to_vec();
        self.notices.report(&problems, self);
    }
}
