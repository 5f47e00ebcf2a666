//! The browser's local storage, with a journal that outlives a crash.

use super::clock::within;
use super::journal::{Journal, Stamp, Write};
use crate::save::{Store, StoreError};
use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;
use std::time::Duration;

/// Holds the stamp of the last write.
const STAMP_KEY: &str = "tretre:journal";
/// Some versions of Safari never answer a request to open IndexedDB.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct BrowserStore {
    journal: Option<Journal>,
}

impl BrowserStore {
    /// Opens the store, and brings back the writes that a crash has cost it.
    pub async fn open() -> Self {
        let Some(Ok((journal, writes))) = within(PATIENCE, Journal::open()).await else {
            return Self { journal: None };
        };
        _ = recover(&writes);
        writes.iter().for_each(|write| journal.forget_if_old(write));
        Self { journal: Some(journal) }
    }
}

fn recover(writes: &[Write]) -> Result<(), StoreError> {
    let last = last_stamp();
    for Write { key, text, .. } in writes.iter().filter(|write| Some(write.stamp) > last) {
        // Without a stamp, nothing shows that the journal is newer than what is there.
        if last.is_some() || get(key)?.is_none() {
            put(key, text.as_deref())?;
        }
    }
    let newest = writes.iter().map(|write| write.stamp).max();
    newest.filter(|_| newest > last).map_or(Ok(()), set_stamp)
}

/// gloo-storage throws when the browser denies storage, so that is asked first. Its typed getters
/// are no use here either: the vault needs the very text of a record it cannot read.
fn storage() -> Result<web_sys::Storage, StoreError> {
    window().local_storage().ok().flatten().map(|_| LocalStorage::raw()).ok_or(StoreError::Blocked)
}

fn get(key: &str) -> Result<Option<String>, StoreError> {
    storage()?.get_item(key).map_err(|_| StoreError::Blocked)
}

fn put(key: &str, text: Option<&str>) -> Result<(), StoreError> {
    match text {
        Some(text) => storage()?.set_item(key, text).map_err(|_| StoreError::Full),
        None => storage()?.remove_item(key).map_err(|_| StoreError::Blocked),
    }
}

fn last_stamp() -> Option<Stamp> {
    get(STAMP_KEY).ok()??.parse().ok().map(Stamp)
}

fn set_stamp(Stamp(stamp): Stamp) -> Result<(), StoreError> {
    put(STAMP_KEY, Some(&stamp.to_string()))
}

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        get(key)
    }

    fn put(&self, key: &str, text: Option<&str>) -> Result<(), StoreError> {
        put(key, text)?;
        let stamp = last_stamp().unwrap_or_default().next();
        if let (Ok(()), Some(journal)) = (set_stamp(stamp), &self.journal) {
            journal.add(stamp, key, text);
        }
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, StoreError> {
        let storage = storage()?;
        let count = storage.length().map_err(|_| StoreError::Blocked)?;
        let keys = (0..count).filter_map(|index| storage.key(index).ok().flatten());
        Ok(keys.filter(|key| key != STAMP_KEY).collect())
    }
}
