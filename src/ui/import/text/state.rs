//! The latest text, and what it held. It outlasts the dialog, so that a faulty paste is not lost.

use crate::i18n::{Language, Text, import};
use crate::platform::clock;
use crate::platform::files::FileError;
use crate::platform::text_source::TextSource;
use crate::say;
use crate::session::listing::{Listed, Listing};
use crate::ui::import::reading::list;
use crate::ui::shell::{Feedback, Locale, Task, Worker, use_locale, use_workers};
use leptos::prelude::*;

/// A text box lays out everything in it, which for more than this would stall the page.
const LONGEST_SHOWN: usize = 20_000;

#[derive(Clone, Copy)]
pub struct Importer {
    /// What the box shows.
    pub text: RwSignal<String>,
    /// Whether the player has typed in the box since something was last put there whole.
    pub is_typed_in: StoredValue<bool>,
    pub listing: RwSignal<Option<Listing>>,
    /// The index of the finding on show.
    pub chosen: RwSignal<Option<usize>>,
    pub feedback: Feedback,
    source: StoredValue<Option<TextSource>, LocalStorage>,
    /// What was last said, since typing gives the same verdict at every key.
    told: StoredValue<String>,
    reading: Task,
    reader: Worker,
    locale: Locale,
}

pub fn provide() {
    provide_context(Importer {
        text: RwSignal::default(),
        is_typed_in: StoredValue::new(false),
        listing: RwSignal::new(None),
        chosen: RwSignal::new(None),
        feedback: Feedback::default(),
        source: StoredValue::new_local(None),
        told: StoredValue::default(),
        reading: Task::default(),
        reader: use_workers().reader,
        locale: use_locale(),
    });
}

pub fn use_importer() -> Importer {
    expect_context()
}

impl Importer {
    pub fn clear(self) {
        self.reading.cancel();
        self.text.set(String::new());
        self.is_typed_in.set_value(false);
        self.listing.set(None);
        self.source.set_value(None);
        self.told.write_value().clear();
        self.feedback.show(|_| String::new());
    }

    /// Reads a file or a paste, in place of whatever was there.
    pub fn take(self, source: TextSource) {
        self.clear();
        self.feedback.show(Text::Reading);
        self.reading.start(async move {
            // Reading a long text off the clipboard has kept the page busy for long enough.
            clock::next_task().await;
            match source.read(LONGEST_SHOWN).await {
                Ok(text) => self.text.set(text),
                Err(FileError::TooLarge) => {}
                Err(_) => {
                    return self.feedback.tell(Text::FileUnreadable);
                }
            }
            self.read(source).await;
        });
    }

    /// Leaves the last import as it is.
    pub fn tell_of_empty_paste(self) {
        self.told.write_value().clear();
        self.feedback.tell(Text::NothingPasted);
    }

    /// Reads what the box now holds.
    pub fn take_typed(self, text: String) {
        if text.is_empty() {
            return self.clear();
        }
        self.reading.start(self.read(text.as_str().into()));
        self.text.set(text);
    }

    async fn read(self, source: TextSource) {
        self.source.set_value(Some(source));
        let listing = self.list_around(0).await;
        self.chosen.set(listing.as_ref().map(Listing::best));
        self.listing.set(listing);
        self.tell_summary();
    }

    async fn list_around(self, index: usize) -> Option<Listing> {
        let listing = list(self.reader, &self.source.get_value()?, index).await;
        listing.map_err(|cause| self.tell(move |language| cause.say(language).to_owned())).ok()
    }

    /// Chooses by the number that the list shows. Until that finding is here, none is chosen.
    pub fn choose(self, number: &str) {
        let Some(listing) = self.listing.get_untracked() else { return };
        let (number, total) = (number.trim().parse::<usize>().unwrap_or(0), listing.total);
        let index = number.checked_sub(1).filter(|&index| index < total);
        self.chosen.set(index);
        self.reading.cancel();
        let Some(index) = index else {
            return self.tell(move |language| say!(language, NoSuchNumber, total));
        };
        if listing.get(index).is_some() {
            return self.tell_summary();
        }
        self.feedback.show(Text::Reading);
        self.told.write_value().clear();
        self.reading.start(async move {
            if let Some(listing) = self.list_around(index).await {
                self.listing.set(Some(listing));
                self.tell_summary();
            }
        });
    }

    pub fn listed(self) -> Option<Listed> {
        self.listing.read().as_ref()?.get(self.chosen.get()?).cloned()
    }

    fn tell_summary(self) {
        if let Some(listing) = self.listing.get_untracked() {
            self.tell(move |language| import::listing(language, &listing));
        }
    }

    fn tell(self, message: impl Fn(Language) -> String + Send + Sync + 'static) {
        let words = message(self.locale.get_untracked());
        if std::mem::replace(&mut *self.told.write_value(), words.clone()) == words {
            self.feedback.show(message);
        } else {
            self.feedback.tell(message);
        }
    }
}
