//! Speaking to screen readers: one message per action.

use super::app::{App, Unwatched, use_app};
use super::widgets::live;
use crate::i18n::{Text, sentences};
use crate::platform::{clock, tasks};
use leptos::prelude::*;
use std::time::Duration;

/// Screen readers drop what a live region says while a dialog opens or closes and focus moves.
const SETTLING: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Announcer {
    /// The page's region, and the dialog's: VoiceOver ignores the page's behind a modal dialog.
    regions: [RwSignal<String>; 2],
    state: Unwatched<State>,
}

#[derive(Default)]
struct State {
    last: String,
    waiting: Option<String>,
    quiet_until: Duration,
    was_in_dialog: bool,
}

impl Announcer {
    pub fn say(&'static self, message: String, app: App) {
        let mut state = self.state.lock();
        if let Some(waiting) = &mut state.waiting {
            *waiting = sentences(&[waiting, &message]);
            return;
        }
        let dialog_is_changing = state.was_in_dialog != app.dialog.get_untracked().is_some();
        if dialog_is_changing || clock::monotonic() < state.quiet_until {
            state.waiting = Some(message);
            tasks::after(SETTLING, move || {
                let waiting = self.state.lock().waiting.take();
                self.speak(waiting.unwrap_or_default(), app);
            });
        } else {
            drop(state);
            self.speak(message, app);
        }
    }

    pub fn repeat(&'static self, app: App) {
        let last = self.state.lock().last.clone();
        if last.is_empty() { app.announce_text(Text::NothingToRepeat) } else { self.say(last, app) }
    }

    /// Gathers the messages of the next moment into one.
    pub fn hold(&self) {
        self.state.lock().quiet_until = clock::monotonic() + SETTLING;
    }

    /// Holds messages back for a moment, because the page has just changed under the reader.
    pub fn settle(&self, in_dialog: bool) {
        self.hold();
        self.state.lock().was_in_dialog = in_dialog;
        // Orca reads a region again when a dialog uncovers it.
        self.regions.iter().for_each(|region| region.set(String::new()));
    }

    fn speak(&self, mut message: String, app: App) {
        self.state.lock().last.clone_from(&message);
        let region = self.regions[usize::from(app.dialog.get_untracked().is_some())];
        // A region speaks only when its text changes.
        if region.get_untracked() == message {
            message.push('\u{A0}');
        }
        region.set(message);
    }
}

#[component]
pub fn LiveRegion(in_dialog: bool) -> impl IntoView {
    let region = use_app().announcer.regions[usize::from(in_dialog)];
    view! {
        <div class="unseen" role="status" aria-live="polite" aria-atomic="true">
            {live(move || region.get())}
        </div>
    }
}
