//! A line in a dialog that shows, and speaks, how something went.

use super::announcer::{Announcer, use_announcer};
use super::locale::{Locale, Phrase, use_locale};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Outcome {
    message: RwSignal<Option<Phrase>>,
    announcer: Announcer,
    locale: Locale,
}

impl Default for Outcome {
    fn default() -> Self {
        Self { message: RwSignal::new(None), announcer: use_announcer(), locale: use_locale() }
    }
}

impl Outcome {
    pub fn tell(self, message: impl Into<Phrase>) {
        let message = message.into();
        self.announcer.say(message.say(self.locale.now()));
        self.show(message);
    }

    /// For progress, which would be too much to hear.
    pub fn show(self, message: impl Into<Phrase>) {
        // The answer may come after the dialog has closed.
        self.message.try_set(Some(message.into()));
    }
}

#[component]
pub fn OutcomeLine(outcome: Outcome) -> impl IntoView {
    let message = move || {
        outcome.message.get().map(|message| message.say(outcome.locale.get())).unwrap_or_default()
    };
    view! { <p class="outcome">{message}</p> }
}
