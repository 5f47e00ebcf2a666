//! The saved records.

use super::announcer::{Announcer, use_announcer};
use super::visibility::use_visibility;
use crate::platform::{IN_BROWSER, install};
use crate::save::{Problem, Singleton, Storage, backup};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Store {
    storage: StoredValue<Storage, LocalStorage>,
    problems: RwSignal<Vec<Problem>>,
    changed: Trigger,
    restored: Trigger,
    announcer: Announcer,
}

pub(super) fn provide(storage: StoredValue<Storage, LocalStorage>) {
    let store = Store {
        storage,
        problems: RwSignal::default(),
        changed: Trigger::new(),
        restored: Trigger::new(),
        announcer: use_announcer(),
    };
    provide_context(store);
    if !IN_BROWSER {
        return;
    }
    window_event_listener(leptos::ev::storage, move |_| store.changed.notify());
    let catch_up = move |is_visible: bool| {
        store.with(Storage::retry);
        // A page that was frozen in the background has missed those events. One that is being left
        // must not meet a problem that it cannot tell of.
        if is_visible {
            store.changed.notify();
        }
    };
    let is_visible = use_visibility();
    Effect::watch(move || is_visible.get(), move |&is_visible, _, _| catch_up(is_visible), false);
    install::persist_storage_once(move || store.with(backup::holds_progress));
}

pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    /// Uses the storage, without telling anyone of what that changes.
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
        self.change(|storage| storage.update(change));
    }

    /// Like [`with`](Self::with), and tells the subscribers.
    pub fn change<T>(self, work: impl FnOnce(&mut Storage) -> T) -> T {
        let result = self.with(work);
        self.changed.notify();
        result
    }

    /// Subscribes to changes by other tabs, and by [`change`](Self::change).
    pub fn track(self) {
        self.changed.track();
    }

    pub fn restore(self, backup: &str) -> Result<backup::Restored, backup::BackupError> {
        let restored = self.change(|storage| backup::restore(storage, backup))?;
        self.restored.notify();
        Ok(restored)
    }

    pub fn track_restores(self) {
        self.restored.track();
    }

    pub fn problems(self) -> Vec<Problem> {
        self.problems.get()
    }

    fn note_problems(self) {
        let storage = self.storage.read_value();
        if storage.problems() != *self.problems.read_untracked() {
            // The notice that follows must not replace the message of whatever ran into the problem.
            self.announcer.hold();
            self.problems.set(storage.problems().to_vec());
        }
    }
}
