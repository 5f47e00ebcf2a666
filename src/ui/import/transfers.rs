//! Pastes and drops, anywhere on the page.

use crate::platform::IN_BROWSER;
use leptos::ev;
use leptos::prelude::*;
use web_sys::Event;

/// Hands `receive` each one, for as long as the calling component lasts.
pub fn listen_for_transfers(receive: impl Fn(&Event) + Copy + 'static) {
    if !IN_BROWSER {
        return;
    }
    let listeners = [
        window_event_listener(ev::paste, move |event| receive(&event)),
        window_event_listener(ev::drop, move |event| receive(&event)),
        window_event_listener(ev::dragover, |event| event.prevent_default()),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}
