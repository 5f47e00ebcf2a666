//! The browser's local storage.

use crate::save::{Store, StoreError};
use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;

pub struct BrowserStore;

/// gloo-storage throws when the browser denies storage, so that is asked first. Its typed getters
/// are no use here either: the vault needs the very text of a record it cannot read.
fn storage() -> Result<web_sys::Storage, StoreError> {
    window().local_storage().ok().flatten().map(|_| LocalStorage::raw()).ok_or(StoreError::Blocked)
}

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        storage()?.get_item(key).map_err(|_| StoreError::Blocked)
    }

    fn put(&self, key: &str, text: Option<&str>) -> Result<(), StoreError> {
        match text {
            Some(text) => storage()?.set_item(key, text).map_err(|_| StoreError::Full),
            None => storage()?.remove_item(key).map_err(|_| StoreError::Blocked),
        }
    }

    fn keys(&self) -> Result<Vec<String>, StoreError> {
        let storage = storage()?;
        let count = storage.length().map_err(|_| StoreError::Blocked)?;
        Ok((0..count).filter_map(|index| storage.key(index).ok().flatten()).collect())
    }
}
