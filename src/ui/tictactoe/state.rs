//! The tic-tac-toe signal, and the only ways to change it.

use crate::engine::random::Random;
use crate::i18n::{Text, tictactoe};
use crate::platform::{dom, tasks};
use crate::route::Page;
use crate::save::{SavedTicTacToe, Vault};
use crate::session::keys::Key;
use crate::session::tictactoe::{Action, Scores, Table};
use crate::ui::app::{App, Tickets};
use crate::ui::widgets::{effect, rescue_focus};
use leptos::prelude::*;
use std::time::Duration;

/// Long enough to see, and to hear, one's own move before the computer's.
const THINKING: Duration = Duration::from_millis(600);

pub struct TicTacToe {
    saved: RwSignal<SavedTicTacToe>,
    replies: Tickets,
}

impl TicTacToe {
    pub fn load(vault: &mut Vault, random: &mut Random) -> Self {
        Self {
            saved: RwSignal::new(SavedTicTacToe::load(vault, random)),
            replies: Tickets::default(),
        }
    }

    pub fn table(&self) -> Table {
        self.saved.read().table().clone()
    }

    pub fn table_now(&self) -> Table {
        self.saved.read_untracked().table().clone()
    }

    pub fn scores(&self) -> Scores {
        *self.saved.read().scores()
    }

    pub fn is_under_way(&self) -> bool {
        let table = self.table();
        table.game().last_own_turn().is_some() && table.game().board().outcome().is_none()
    }

    /// Schedules the computer's reply whenever one is due. Any change of position or page cancels it.
    pub fn connect(&'static self, app: App) {
        let mut waiting_in = None;
        effect(move || {
            let table = self.table();
            let is_due = table.game().awaits_computer()
                && app.page() == Page::TicTacToe
                && app.is_visible.get();
            let position = is_due.then(|| (table.game().id, table.game().board()));
            if std::mem::replace(&mut waiting_in, position) != position {
                let is_wanted = self.replies.issue();
                tasks::after(THINKING, move || {
                    if is_due && is_wanted() {
                        self.act(Action::Reply, app);
                    }
                });
            }
        });
    }

    pub fn catch_up(&self, app: App) {
        app.with_vault(|vault| self.saved.write().catch_up(vault));
    }

    pub fn act(&self, action: Action, app: App) {
        let had_focus = !dom::focus_is_lost();
        let report =
            app.with_vault(|vault| self.saved.write().act(vault, action, &mut app.random.lock()));
        if let Some(report) = report {
            app.announce(tictactoe::report(app.language_now(), report, &self.table_now()));
            if had_focus {
                rescue_focus();
            }
        }
    }

    pub fn change_scores(&self, change: fn(&mut Scores), message: Text, app: App) {
        app.with_vault(|vault| self.saved.write().change_scores(vault, change));
        app.announce_text(message);
    }

    /// Carries out a key, and says whether it meant anything here.
    pub fn press(&self, key: Key, app: App) -> bool {
        let is_on_board = dom::has_focus(".squares");
        let Some(action) =
            Action::for_key(key).filter(|action| is_on_board || !matches!(action, Action::Move(_)))
        else {
            return false;
        };
        if let Action::Play(square) = action {
            self.act(Action::Select(square), app);
        }
        self.act(action, app);
        if is_on_board {
            dom::focus(&format!(".squares [data-cell='{}']", self.table_now().cursor().index()));
        }
        true
    }
}
