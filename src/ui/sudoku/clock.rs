//! The timer. It has its own signal, so that a tick touches nothing else on the page.

use super::Sudoku;
use crate::i18n;
use crate::platform::{clock, dom, tasks};
use crate::route::Page;
use crate::session::stopwatch::Stopwatch;
use crate::ui::app::{App, Tickets, Unwatched};
use crate::ui::widgets::effect;
use leptos::prelude::*;
use std::time::Duration;

/// A tab that is killed without warning loses at most this much time. It loses no move.
const STORE_EVERY_SECONDS: u64 = 5;

#[derive(Default)]
pub struct Clock {
    shown: RwSignal<String>,
    stopwatch: Unwatched<Stopwatch>,
    ticks: Tickets,
}

impl Clock {
    pub fn shown(&self) -> String {
        self.shown.get()
    }
}

impl Sudoku {
    pub(super) fn run_clock(&'static self, app: App) {
        let mut was_on_show = false;
        effect(move || {
            self.saved.track();
            let is_on_show = app.page() == Page::Sudoku && app.is_visible.get();
            if std::mem::replace(&mut was_on_show, is_on_show) && !is_on_show {
                self.store_time(app);
            }
            self.tick(app);
        });
        dom::listen(&window(), "pagehide", Box::new(move |_| self.store_time(app)));
    }

    pub fn store_time(&self, app: App) {
        self.bank_time(app);
        if app.with_vault(|vault| self.saved.write_untracked().store_time(vault)) {
            self.saved.notify();
        }
    }

    /// Adds the time since the last call to the game, and returns the total if the clock runs on.
    pub(super) fn bank_time(&self, app: App) -> Option<Duration> {
        let is_on_show = app.page_now() == Page::Sudoku && app.is_visible.get_untracked();
        let mut saved = self.saved.write_untracked();
        let runs = is_on_show && saved.game().is_some_and(|game| game.clock_runs());
        saved.add_time(self.clock.stopwatch.lock().lap(clock::monotonic(), runs));
        saved.game().map(|game| game.elapsed).filter(|_| runs)
    }

    fn tick(&'static self, app: App) {
        let running = self.bank_time(app);
        self.clock
            .shown
            .set(i18n::clock(self.with_desk_now(|desk| desk.game().elapsed).unwrap_or_default()));
        let is_latest = self.clock.ticks.issue();
        let Some(elapsed) = running else { return };
        tasks::after(Duration::from_millis(u64::from(1001 - elapsed.subsec_millis())), move || {
            if is_latest() {
                if (elapsed.as_secs() + 1).is_multiple_of(STORE_EVERY_SECONDS) {
                    self.store_time(app);
                }
                self.tick(app);
            }
        });
    }
}
