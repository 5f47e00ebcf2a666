//! Keys, on a board or anywhere on the page.

use super::dialogs::use_dialogs;
use super::settings::use_settings;
use crate::platform::IN_BROWSER;
use crate::session::keys::{Key, Keystroke};
use crate::session::settings::Switch;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// Offers the key behind an event to `take`, and keeps it from the browser if it was taken.
pub fn offer_key(event: &Event, take: impl FnOnce(Key) -> bool) {
    offer_keystroke(event, |stroke| stroke.meaning().is_some_and(take));
}

/// Like [`offer_key`], for a board that tells more keys apart.
pub fn offer_keystroke(event: &Event, take: impl FnOnce(Keystroke) -> bool) {
    if keystroke_of(event).is_some_and(take) {
        event.prevent_default();
    }
}

fn keystroke_of(event: &Event) -> Option<Keystroke> {
    // Autofill sends key events that are not keyboard events.
    let event = event.dyn_ref::<KeyboardEvent>().filter(|event| !event.default_prevented())?;
    Some(Keystroke {
        key: event.key(),
        code: event.code(),
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        num_lock: event.get_modifier_state("NumLock"),
    })
}

/// Offers `take` the keys that are pressed outside dialogs and fields, for as long as the calling
/// component lasts. With shortcuts off, a digit still works on the board, where it is no shortcut.
pub fn listen_for_keys(
    is_on_board: impl Fn() -> bool + 'static,
    take: impl Fn(Key) -> bool + 'static,
) {
    if !IN_BROWSER {
        return;
    }
    let (dialogs, settings) = (use_dialogs(), use_settings());
    let is_allowed = move |key: Key| {
        let is_entry = matches!(key, Key::Number(_) | Key::ShiftedNumber(_)) && is_on_board();
        is_entry || !key.is_character() || settings.get_untracked().is_on(Switch::Shortcuts)
    };
    let listener = window_event_listener(leptos::ev::keydown, move |event| {
        if !dialogs.is_open_untracked() && !is_in_field(&event) {
            offer_key(&event, |key| is_allowed(key) && take(key));
        }
    });
    on_cleanup(move || listener.remove());
}

fn is_in_field(event: &Event) -> bool {
    let Some(target) = event.target().and_then(|it| it.dyn_into::<Element>().ok()) else {
        return false;
    };
    match target.tag_name().as_str() {
        "INPUT" => !matches!(target.get_attribute("type").as_deref(), Some("radio" | "checkbox")),
        other => matches!(other, "TEXTAREA" | "SELECT"),
    }
}
