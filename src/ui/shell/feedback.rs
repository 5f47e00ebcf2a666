//! A line in a dialog that shows, and speaks, how something went.

use super::announcer::{Announcer, use_announcer};
use super::locale::{Locale, Phrase, use_locale};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Feedback {
    message: RwSignal<Option<Phrase>>,
    announcer: Announcer,
    locale: Locale,
}

impl Default for Feedback {
    fn default() -> Self {
        Self { message: RwSignal::new(None), announcer: use_announcer(), locale: use_locale() }
    }
}

impl Feedback {
    pub fn tell(self, message: impl Into<Phrase>) {
        let message = message.into();
        self.announcer.say(message.say(self.locale.get_untracked()));
        self.show(message);
    }

    /// For progress, which would be too much to hear.
    pub fn show(self, message: impl Into<Phrase>) {
        // The answer may come after the dialog has closed.
        self.message.try_set(Some(message.into()));
    }
}

#[component]
pub fn FeedbackLine(feedback: Feedback) -> impl IntoView {
    let message = move || {
        feedback.message.get().map(|message| message.say(feedback.locale.get())).unwrap_or_default()
    };
    view! { <p class="outcome">{message}</p> }
}
