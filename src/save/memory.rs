//! A store for tests and benchmarks.

use super::store::{KeyValueStore, StoreError};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A store in memory. Its clones share their content, as the tabs of a browser do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Arc<Mutex<Memory>>);

#[derive(Debug, Default)]
struct Memory {
    entries: BTreeMap<String, String>,
    failure: Option<StoreError>,
}

impl MemoryStore {
    /// Makes it fail as a blocked or full store would, or work again.
    pub fn fail_with(&self, failure: Option<StoreError>) {
        self.memory().failure = failure;
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn readable(&self) -> Result<MutexGuard<'_, Memory>, StoreError> {
        Some(self.memory())
            .filter(|memory| memory.failure != Some(StoreError::Blocked))
            .ok_or(StoreError::Blocked)
    }
}

impl KeyValueStore for MemoryStore {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.readable()?.entries.get(key).cloned())
    }

    fn put(&self, key: &str, text: Option<&str>) -> Result<(), StoreError> {
        let mut memory = self.readable()?;
        match (text, memory.failure) {
            (Some(_), Some(failure)) => return Err(failure),
            (Some(text), None) => memory.entries.insert(key.to_owned(), text.to_owned()),
            (None, _) => memory.entries.remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.readable()?.entries.keys().cloned().collect())
    }
}
