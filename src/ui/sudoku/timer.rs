//! The timer. It has its own signal, so that a tick touches nothing else on the page.

use super::state::use_sudoku;
use crate::i18n::{self, Text};
use crate::platform::{IN_BROWSER, clock, wake_lock};
use crate::session::settings::Switch;
use crate::session::sudoku::Game;
use crate::ui::shell::{Task, t, use_dialogs, use_preferences, use_visibility};
use leptos::prelude::*;
use std::time::Duration;

/// A tab that is killed without warning loses at most this much time. It loses no move.
const STORE_EVERY_SECONDS: u64 = 5;

/// The game's clock runs only while this is on the page.
#[component]
pub fn Timer(#[prop(into)] has_board: Signal<bool>) -> impl IntoView {
    let (sudoku, preferences) = (use_sudoku(), use_preferences());
    let (dialogs, is_visible) = (use_dialogs(), use_visibility());
    let is_in_view =
        Memo::new(move |_| has_board.get() && is_visible.get() && !dialogs.interrupts_play());
    let round = Memo::new(move |_| {
        sudoku.with_session(|session| {
            (*session.game().puzzle(), session.game().round().replays, session.game().clock_runs())
        })
    });
    let (shown, ticking) = (RwSignal::new(Duration::ZERO), Task::default());
    let show = move || {
        let elapsed = sudoku.with_game_untracked(Game::elapsed).unwrap_or_default();
        shown.set(elapsed);
        elapsed
    };
    let tick = move || async move {
        loop {
            let elapsed = show();
            clock::sleep(Duration::from_millis(u64::from(1001 - elapsed.subsec_millis()))).await;
            sudoku.bank_time();
            if (elapsed.as_secs() + 1).is_multiple_of(STORE_EVERY_SECONDS) {
                sudoku.store_time();
            }
        }
    };
    Effect::new(move || sudoku.set_in_view(is_in_view.get()));
    Effect::new(move || {
        sudoku.bank_time();
        show();
        let runs = round.read().is_some_and(|(.., runs)| runs);
        if is_in_view.get() && runs { ticking.start(tick()) } else { ticking.cancel() }
    });
    let stays_awake = Memo::new(move |_| {
        is_in_view.get()
            && round.read().is_some_and(|(.., runs)| runs)
            && preferences.is_on(Switch::KeepAwake)
    });
    let lock = StoredValue::new(None);
    Effect::new(move || lock.set_value(stays_awake.get().then(wake_lock::hold)));
    if IN_BROWSER {
        let leaving = window_event_listener(leptos::ev::pagehide, move |_| sudoku.store_time());
        on_cleanup(move || {
            leaving.remove();
            sudoku.set_in_view(false);
        });
    }
    view! {
        <p role="timer" aria-label=t(Text::Time) hidden=move || !preferences.is_on(Switch::ShowTimer)>
            {move || i18n::clock(shown.get())}
        </p>
    }
}
