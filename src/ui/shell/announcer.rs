//! Speaking to screen readers: one message per action.

use super::dialogs::{Dialogs, use_dialogs};
use super::locale::{Locale, use_locale};
use crate::i18n::{Text, sentences};
use crate::platform::clock;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::time::Duration;

/// Screen readers drop what a live region says while a dialog opens or closes and focus moves.
const QUIET_TIME: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub struct Announcer {
    on_page: RwSignal<String>,
    /// VoiceOver ignores the page's region behind a modal dialog.
    in_dialog: RwSignal<String>,
    state: StoredValue<State>,
    dialogs: Dialogs,
    locale: Locale,
}

#[derive(Default)]
struct State {
    last: String,
    waiting: Option<String>,
    quiet_until: Duration,
    was_in_dialog: bool,
}

pub(super) fn provide() {
    provide_context(Announcer {
        on_page: RwSignal::default(),
        in_dialog: RwSignal::default(),
        state: StoredValue::default(),
        dialogs: use_dialogs(),
        locale: use_locale(),
    });
}

pub fn use_announcer() -> Announcer {
    expect_context()
}

impl Announcer {
    pub fn say(self, message: String) {
        let mut state = self.state.write_value();
        if let Some(waiting) = &mut state.waiting {
            *waiting = sentences(&[waiting, &message]);
        } else if state.was_in_dialog != self.dialogs.is_open_untracked()
            || clock::monotonic() < state.quiet_until
        {
            state.waiting = Some(message);
            spawn_local(async move {
                clock::sleep(QUIET_TIME).await;
                let waiting = self.state.write_value().waiting.take();
                self.speak(waiting.unwrap_or_default());
            });
        } else {
            drop(state);
            self.speak(message);
        }
    }

    pub fn say_text(self, text: Text) {
        self.say(text.say(self.locale.get_untracked()).to_owned());
    }

    pub fn repeat(self) {
        let last = self.state.read_value().last.clone();
        if last.is_empty() { self.say_text(Text::NothingToRepeat) } else { self.say(last) }
    }

    /// Gathers the messages of the next moment into one.
    pub fn hold(self) {
        self.state.write_value().quiet_until = clock::monotonic() + QUIET_TIME;
    }

    /// Holds messages back for a moment, because the page has just changed under the reader.
    pub fn page_changed(self) {
        self.hold();
        // Orca reads a region again when a dialog uncovers it.
        self.on_page.write().clear();
        self.in_dialog.write().clear();
        self.state.write_value().was_in_dialog = self.dialogs.is_open_untracked();
    }

    fn speak(self, mut message: String) {
        self.state.write_value().last.clone_from(&message);
        let region = self.region(self.dialogs.is_open_untracked());
        // A region speaks only when its text changes.
        if *region.read_untracked() == message {
            message.push('\u{A0}');
        }
        region.set(message);
    }

    fn region(self, in_dialog: bool) -> RwSignal<String> {
        if in_dialog { self.in_dialog } else { self.on_page }
    }
}

#[component]
pub fn LiveRegion(in_dialog: bool) -> impl IntoView {
    let region = use_announcer().region(in_dialog);
    view! { <div class="unseen" role="status" aria-live="polite" aria-atomic="true">{move || region.get()}</div> }
}
