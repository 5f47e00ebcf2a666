//! The latest text, and what it held. It outlasts the dialog, so that a faulty paste is not lost.

use crate::i18n::{Language, Text, import};
use crate::platform::clock;
use crate::platform::files::FileError;
use crate::platform::text_source::TextSource;
use crate::session::listing::{Listed, Listing};
use crate::ui::exchange::reader::use_reader;
use crate::ui::shell::{Outcome, Task, lasting, use_locale};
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
    pub chosen: RwSignal<usize>,
    pub outcome: Outcome,
    source: StoredValue<Option<TextSource>, LocalStorage>,
    /// What was last said, since typing gives the same verdict at every key.
    told: StoredValue<String>,
    reading: Task,
}

pub fn use_importer() -> Importer {
    lasting(|| Importer {
        text: RwSignal::default(),
        is_typed_in: StoredValue::new(false),
        listing: RwSignal::new(None),
        chosen: RwSignal::new(0),
        outcome: Outcome::default(),
        source: StoredValue::new_local(None),
        told: StoredValue::default(),
        reading: Task::default(),
    })
}

impl Importer {
    pub fn clear(self) {
        self.reading.cancel();
        self.text.set(String::new());
        self.is_typed_in.set_value(false);
        self.listing.set(None);
        self.source.set_value(None);
        self.told.write_value().clear();
        self.outcome.show(|_| String::new());
    }

    /// Reads a file or a paste, in place of whatever was there.
    pub fn take(self, source: TextSource) {
        self.clear();
        self.outcome.show(Text::Reading);
        self.reading.start(async move {
            // Reading a long text off the clipboard has kept the page busy for long enough.
            clock::next_task().await;
            match source.read(LONGEST_SHOWN).await {
                Ok(text) => self.text.set(text),
                Err(FileError::TooLarge) => {}
                Err(FileError::Unreadable) => {
                    return self.outcome.tell(Text::FileUnreadable);
                }
            }
            self.read(source).await;
        });
    }

    /// Leaves the last import as it is.
    pub fn tell_of_empty_paste(self) {
        self.told.write_value().clear();
        self.outcome.tell(Text::NothingPasted);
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
        self.chosen.set(listing.as_ref().map_or(0, Listing::best));
        self.listing.set(listing);
        self.tell_summary();
    }

    async fn list_around(self, index: usize) -> Option<Listing> {
        let listing = use_reader().list(&self.source.get_value()?, index).await;
        listing.map_err(|cause| self.tell(move |language| cause.say(language).to_owned())).ok()
    }

    pub fn choose(self, index: usize) {
        let Some(listing) = self.listing.get_untracked().filter(|it| index < it.total) else {
            return;
        };
        if listing.get(index).is_some() {
            self.chosen.set(index);
            return self.tell_summary();
        }
        self.outcome.show(Text::Reading);
        self.told.write_value().clear();
        self.reading.start(async move {
            if let Some(listing) = self.list_around(index).await {
                self.chosen.set(index);
                self.listing.set(Some(listing));
                self.tell_summary();
            }
        });
    }

    pub fn listed(self) -> Option<Listed> {
        self.listing.read().as_ref()?.get(self.chosen.get()).cloned()
    }

    fn tell_summary(self) {
        if let Some(listing) = self.listing.get_untracked() {
            self.tell(move |language| import::listing(language, &listing));
        }
    }

    fn tell(self, message: impl Fn(Language) -> String + Send + Sync + 'static) {
        let now = message(use_locale().now());
        if std::mem::replace(&mut *self.told.write_value(), now.clone()) == now {
            self.outcome.show(message);
        } else {
            self.outcome.tell(message);
        }
    }
}
