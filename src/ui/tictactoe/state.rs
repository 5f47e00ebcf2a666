//! The table: one signal, and the only ways to change it.

use crate::i18n::{Language, Text, tictactoe};
use crate::save::{SavedTicTacToe, Vault};
use crate::session::tictactoe::{Action, Player, Scores, Table};
use crate::ui::shell::*;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct TicTacToe {
    saved: RwSignal<SavedTicTacToe>,
    store: Store,
    dice: Dice,
    announcer: Announcer,
    locale: Locale,
}

/// The first call loads the saved game.
pub fn use_tic_tac_toe() -> TicTacToe {
    lasting(|| {
        let (store, dice) = (use_store(), use_dice());
        let saved = store.with(|vault| dice.with(|random| SavedTicTacToe::load(vault, random)));
        let (saved, announcer, locale) = (RwSignal::new(saved), use_announcer(), use_locale());
        let game = TicTacToe { saved, store, dice, announcer, locale };
        on_change(move || store.track(), move || game.change(SavedTicTacToe::catch_up));
        game
    })
}

impl TicTacToe {
    pub fn with<T>(self, read: impl FnOnce(&Table) -> T) -> T {
        read(self.saved.read().table())
    }

    /// For event handlers, which must not subscribe to anything.
    pub fn with_now<T>(self, read: impl FnOnce(&Table) -> T) -> T {
        read(self.saved.read_untracked().table())
    }

    /// A part of the table, which notifies only when it changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(self, read: fn(&Table) -> T) -> Signal<T> {
        Memo::new(move |_| self.with(read)).into()
    }

    pub fn describe(self, say: fn(Language, &Table) -> String) -> Signal<String> {
        words(move |language| self.with(|table| say(language, table)))
    }

    pub fn scores(self) -> Scores {
        *self.saved.read().scores()
    }

    /// Carries out an action, and says what came of it.
    pub fn act(self, action: Action) {
        let report =
            self.change(|saved, vault| self.dice.with(|random| saved.act(vault, action, random)));
        if let Some(report) = report {
            let language = self.locale.now();
            self.announcer.say(self.with_now(|table| tictactoe::report(language, report, table)));
        }
    }

    pub fn rename(self, player: Player, name: &str) {
        self.change(|saved, vault| saved.rename(vault, player, name));
    }

    pub fn change_scores(self, change: fn(&mut Scores), message: Text) {
        self.change(|saved, vault| saved.change_scores(vault, change));
        self.announcer.say_text(message);
    }

    fn change<T>(self, change: impl FnOnce(&mut SavedTicTacToe, &mut Vault) -> T) -> T {
        self.store.with(|vault| change(&mut self.saved.write(), vault))
    }
}
