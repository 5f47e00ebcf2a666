//! The saved records.

use super::announcer::use_announcer;
use super::reaction::on_change;
use super::visibility::use_visibility;
use crate::platform::IN_BROWSER;
use crate::save::{Problem, Singleton, Storage};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Store {
    storage: StoredValue<Storage, LocalStorage>,
    problems: RwSignal<Vec<Problem>>,
    changed: Trigger,
    /// How many backups have been restored.
    restores: RwSignal<usize>,
}

pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    pub fn provide(storage: Storage) -> Self {
        let store = Self {
            storage: StoredValue::new_local(storage),
            problems: RwSignal::default(),
            changed: Trigger::new(),
            restores: RwSignal::new(0),
        };
        if IN_BROWSER {
            window_event_listener(leptos::ev::storage, move |_| store.changed.notify());
        }
        let is_visible = use_visibility();
        let catch_up = move || {
            store.with(Storage::retry);
            // A page that was frozen in the background has missed those events. One that is being
            // left must not meet a problem that it cannot tell of.
            if is_visible.get_untracked() {
                store.changed.notify();
            }
        };
        on_change(move || is_visible.track(), catch_up);
        provide_context(store);
        store
    }

    /// Uses the vault, without telling anyone of what that changes.
    pub fn with<T>(self, work: impl FnOnce(&mut Storage) -> T) -> T {
        let result = work(&mut self.storage.write_value());
        self.note_problems();
        result
    }

    /// Reads a record, and subscribes as [`track`](Self::track) does.
    pub fn get<R: Singleton + Default>(self) -> R {
        self.track();
        self.with(Storage::get)
    }

    pub fn update<R: Singleton + Default>(self, change: impl FnOnce(&mut R)) {
        self.with(|storage| storage.update(change));
        self.changed.notify();
    }

    /// Subscribes to changes by other tabs, by [`update`](Self::update) and by a restore.
    pub fn track(self) {
        self.changed.track();
    }

    /// Tells everyone that a backup has been merged in.
    pub fn note_restore(self) {
        *self.restores.write() += 1;
        self.changed.notify();
    }

    pub fn restores(self) -> usize {
        self.restores.get()
    }

    pub fn problems(self) -> Vec<Problem> {
        self.problems.get()
    }

    fn note_problems(self) {
        let storage = self.storage.read_value();
        if storage.problems() != *self.problems.read_untracked() {
            // The notice that follows must not replace the message of whatever ran into the problem.
            use_announcer().hold();
            self.problems.set(storage.problems().to_vec());
        }
    }
}
