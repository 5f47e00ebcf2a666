//! Where records are kept.

use std::fmt;

/// Other sites may share the origin, so every key starts with this.
pub const PREFIX: &str = "tretre:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Blocked,
    Full,
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Blocked => "the store is blocked",
            Self::Full => "the store is full",
        })
    }
}

impl std::error::Error for StoreError {}

/// A key-value store, such as the browser's local storage.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError>;
    /// `None` removes the key.
    fn put(&self, key: &str, text: Option<&str>) -> Result<(), StoreError>;
    fn keys(&self) -> Result<Vec<String>, StoreError>;
}
