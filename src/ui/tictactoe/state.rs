//! The game being played: one signal, and the only ways to change it.

use crate::i18n::{Language, Text, tictactoe};
use crate::save::{SavedTicTacToe, Storage};
use crate::session::tictactoe::{Action, Player, Scores, TicTacToeSession};
use crate::ui::shell::*;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct TicTacToe {
    saved: RwSignal<SavedTicTacToe>,
    store: Store,
    seeds: Seeds,
    announcer: Announcer,
    locale: Locale,
}

pub fn provide() {
    let (store, seeds) = (use_store(), use_seeds());
    let saved = store.with(|storage| seeds.with(|random| SavedTicTacToe::load(storage, random)));
    let (saved, announcer, locale) = (RwSignal::new(saved), use_announcer(), use_locale());
    let game = TicTacToe { saved, store, seeds, announcer, locale };
    Effect::watch(
        move || store.track(),
        move |_, _, _| game.change(SavedTicTacToe::catch_up),
        false,
    );
    provide_context(game);
}

pub fn use_tic_tac_toe() -> TicTacToe {
    expect_context()
}

impl TicTacToe {
    pub fn with<T>(self, read: impl FnOnce(&TicTacToeSession) -> T) -> T {
        read(self.saved.read().session())
    }

    pub fn with_untracked<T>(self, read: impl FnOnce(&TicTacToeSession) -> T) -> T {
        read(self.saved.read_untracked().session())
    }

    /// A part of the session, which notifies only when it changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        read: fn(&TicTacToeSession) -> T,
    ) -> Signal<T> {
        Memo::new(move |_| self.with(read)).into()
    }

    pub fn describe(self, say: fn(Language, &TicTacToeSession) -> String) -> Signal<String> {
        words(move |language| self.with(|session| say(language, session)))
    }

    pub fn scores(self) -> Scores {
        self.saved.read().scores().clone()
    }

    /// Carries out an action, and says what came of it.
    pub fn act(self, action: Action) {
        let report = self
            .change(|saved, storage| self.seeds.with(|random| saved.act(storage, action, random)));
        if let Some(report) = report {
            let language = self.locale.get_untracked();
            self.announcer
                .say(self.with_untracked(|session| tictactoe::report(language, report, session)));
        }
    }

    pub fn rename(self, player: Player, name: &str) {
        self.change(|saved, storage| saved.rename(storage, player, name));
    }

    pub fn change_scores(self, change: fn(&mut Scores), message: Text) {
        self.change(|saved, storage| saved.change_scores(storage, change));
        self.announcer.say_text(message);
    }

    fn change<T>(self, change: impl FnOnce(&mut SavedTicTacToe, &mut Storage) -> T) -> T {
        self.store.with(|storage| change(&mut self.saved.write(), storage))
    }
}
