//! Sends each key press to whoever should have it.

use super::app::App;
use super::dialogs::Dialog;
use crate::platform::dom;
use crate::route::Page;
use crate::session::keys::{Key, Keystroke};
use crate::session::settings::Switch;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

const FIELDS: &str = "textarea, select, input:not([type=radio], [type=checkbox])";

/// Offers the key behind an event to `take`, and keeps it from the browser if it was taken.
pub fn offer_key(event: &Event, take: &dyn Fn(Key) -> bool) {
    // Autofill sends key events that are not keyboard events.
    let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| !event.default_prevented())
    else {
        return;
    };
    let stroke = Keystroke {
        key: event.key(),
        code: event.code(),
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        num_lock: event.get_modifier_state("NumLock"),
    };
    if stroke.meaning().is_some_and(take) {
        event.prevent_default();
    }
}

pub fn listen(app: App) {
    let on_key = move |event: Event| {
        if app.dialog.get_untracked().is_none() && !dom::has_focus(FIELDS) {
            offer_key(&event, &|key| is_allowed(key, app) && take(key, app));
        }
    };
    dom::listen(&window(), "keydown", Box::new(on_key));
}

/// With shortcuts off, a digit still works on the board itself, where it is no shortcut.
fn is_allowed(key: Key, app: App) -> bool {
    let is_entry =
        matches!(key, Key::Number(_) | Key::ShiftedNumber(_)) && dom::has_focus(".board, .squares");
    is_entry || !key.is_character() || app.settings.get_untracked().is_on(Switch::Shortcuts)
}

fn take(key: Key, app: App) -> bool {
    match (key, app.page_now()) {
        (Key::Help, _) => app.open(Dialog::Keys),
        (Key::Letter('a'), _) => app.announcer.repeat(app),
        (_, Page::Sudoku) => return app.sudoku.press(key, app),
        (_, Page::TicTacToe) => return app.tic_tac_toe.press(key, app),
        _ => return false,
    }
    true
}
