//! What all records share: JSON text with a format version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The format version that this release writes.
pub const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Cut short, nonsense, or describing something that cannot happen.
    Damaged,
    /// Written by a later release.
    Newer,
}

/// A live value with a stored form.
pub trait Record: Sized {
    type Stored: Serialize + DeserializeOwned;

    fn to_stored(&self) -> Self::Stored;

    /// `None` if the content is impossible.
    fn from_stored(stored: Self::Stored) -> Option<Self>;

    fn encode(&self) -> String {
        Self::encode_stored(&self.to_stored())
    }

    fn encode_stored(stored: &Self::Stored) -> String {
        // The stored forms are plain strings and numbers, which always serialise.
        serde_json_wasm::to_string(stored).unwrap_or_default()
    }

    fn decode(text: &str) -> Result<Self, Unreadable> {
        check_version(text)?;
        serde_json_wasm::from_str(text).ok().and_then(Self::from_stored).ok_or(Unreadable::Damaged)
    }
}

/// A record of which there is only one.
pub trait Singleton: Record {
    const KEY: &'static str;
}

/// Reads the version alone, since a later format may differ in everything else.
pub(super) fn check_version(text: &str) -> Result<(), Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match serde_json_wasm::from_str(text) {
        Ok(Header { version: VERSION }) => Ok(()),
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// The one of `values` that is stored as `slug`.
pub(super) fn named<T: Copy>(
    values: &[T],
    slug_of: fn(T) -> &'static str,
    slug: &str,
) -> Option<T> {
    values.iter().copied().find(|&value| slug_of(value) == slug)
}
