//! The language on show, and words that follow it.

use crate::i18n::{Language, Text};
use leptos::prelude::*;
use std::sync::Arc;

/// Something to say that is kept as a value, so that it can be said again in another language.
#[derive(Clone)]
pub struct Phrase(Arc<dyn Fn(Language) -> String + Send + Sync>);

impl Phrase {
    pub fn say(&self, language: Language) -> String {
        self.0(language)
    }
}

impl From<Text> for Phrase {
    fn from(text: Text) -> Self {
        Self::from(move |language| text.say(language).to_owned())
    }
}

impl<F: Fn(Language) -> String + Send + Sync + 'static> From<F> for Phrase {
    fn from(say: F) -> Self {
        Self(Arc::new(say))
    }
}

/// The language on show.
pub type Locale = Memo<Language>;

pub fn use_locale() -> Locale {
    expect_context()
}

/// A message, in whichever language is current. It serves as a prop, an attribute or a child.
pub fn t(text: Text) -> Signal<String> {
    let locale = use_locale();
    Signal::derive(move || text.say(locale.get()).to_owned())
}

/// Like [`t`], for a message with parameters. It also follows any signal that `say` reads.
pub fn words(say: impl Fn(Language) -> String + Send + Sync + 'static) -> Signal<String> {
    let locale = use_locale();
    Signal::derive(move || say(locale.get()))
}
