//! The browser's local storage, with a journal that outlives a crash.

use super::clock::within;
use super::journal::{Journal, Stamp, Write};
use crate::save::{KeyValueStore, StoreError};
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

/// gloo-storage throws when the browser denies storage, so that is asked first.
fn check_access() -> Result<(), StoreError> {
    window().local_storage().ok().flatten().map(drop).ok_or(StoreError::Blocked)
}

/// Records go in and out as text, since one that is damaged must be set aside just as it is.
fn get(key: &str) -> Result<Option<String>, StoreError> {
    check_access()?;
    LocalStorage::raw().get_item(key).map_err(|_| StoreError::Blocked)
}

fn put(key: &str, text: Option<&str>) -> Result<(), StoreError> {
    check_access()?;
    match text {
        Some(text) => LocalStorage::raw().set_item(key, text).map_err(|_| StoreError::Full)?,
        None => LocalStorage::delete(key),
    }
    Ok(())
}

fn last_stamp() -> Option<Stamp> {
    check_access().ok()?;
    LocalStorage::get(STAMP_KEY).ok().map(Stamp)
}

fn set_stamp(Stamp(stamp): Stamp) -> Result<(), StoreError> {
    check_access()?;
    LocalStorage::set(STAMP_KEY, stamp).map_err(|_| StoreError::Full)
}

impl KeyValueStore for BrowserStore {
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
        check_access()?;
        let keys = (0..LocalStorage::length()).filter_map(|at| LocalStorage::raw().key(at).ok()?);
        Ok(keys.filter(|key| key != STAMP_KEY).collect())
    }
}
