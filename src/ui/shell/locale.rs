//! The language on show, and words that follow it.

use crate::i18n::tables::{self, Volume};
use crate::i18n::{Language, Text};
use crate::platform::files::{self, FileError};
use crate::platform::page;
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

#[derive(Clone, Copy)]
pub struct Locale {
    language: Memo<Language>,
    more_words: Trigger,
}

pub fn use_locale() -> Locale {
    expect_context()
}

impl Locale {
    pub(super) fn new(language: Memo<Language>) -> Self {
        Self { language, more_words: Trigger::new() }
    }

    pub fn get(self) -> Language {
        self.more_words.track();
        self.language.get()
    }

    /// For event handlers, which must not subscribe to anything.
    pub fn now(self) -> Language {
        self.language.get_untracked()
    }

    /// Fetches whichever of a language's words are not here yet.
    pub async fn fetch(self, language: Language) -> Result<(), FileError> {
        for volume in Volume::ALL.into_iter().filter(|&it| !tables::is_installed(language, it)) {
            let path = format!("{}/{}", language.code(), page::asset(volume.name()));
            tables::install(language, volume, files::fetch_text(&path).await?)
                .map_err(|_| FileError::Unreadable)?;
            if language == self.now() {
                self.more_words.notify();
            }
        }
        Ok(())
    }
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
