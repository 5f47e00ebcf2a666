//! What all records share: JSON text with a format version of its own.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Cut short, nonsense, or describing something that cannot happen.
    Damaged,
    /// Written by a later release.
    Newer,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "the record is damaged",
            Self::Newer => "the record is from a later release",
        })
    }
}

impl std::error::Error for Unreadable {}

/// A live value with a stored form.
pub trait Record: Sized {
    /// The version of the form that this release writes.
    const VERSION: u32;
    /// The field that holds a list, if any of its items can do without the others.
    const LIST: Option<&str> = None;

    type Stored: Serialize + DeserializeOwned;

    fn to_stored(&self) -> Self::Stored;

    /// `None` if the content is impossible.
    fn from_stored(stored: Self::Stored) -> Option<Self>;

    /// Reads the text of an earlier version.
    fn upgrade(_version: u32, _text: &str) -> Option<Self> {
        None
    }

    fn encode(&self) -> String {
        to_json(&self.to_stored())
    }

    fn decode(text: &str) -> Result<Self, Unreadable> {
        let record = match version_of(text).ok_or(Unreadable::Damaged)? {
            version if version > Self::VERSION => return Err(Unreadable::Newer),
            version if version < Self::VERSION => Self::upgrade(version, text),
            _ => from_json(text).and_then(Self::from_stored),
        };
        record.ok_or(Unreadable::Damaged)
    }
}

/// What became of another copy of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    /// Nothing in it is lost.
    Whole,
    /// Only one of the two could stay, and it was this one.
    LeftOut,
}

/// A record of which there is only one.
pub trait Singleton: Record {
    const KEY: &'static str;

    /// Takes in a copy from a backup, or one that had to wait for room in the store. Doing so twice
    /// must add nothing.
    fn merge(&mut self, other: Self) -> Merged;

    /// What becomes of another device's copy where there is none to merge it with.
    #[must_use]
    fn adopted(self) -> Self {
        self
    }
}

/// Reads the version alone, since a later format may differ in everything else.
pub(super) fn version_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    from_json(text).map(|Header { version }| version)
}

pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

pub(super) fn to_json(stored: &impl Serialize) -> String {
    // The stored forms are plain strings and numbers, which always serialise.
    serde_json::to_string(stored).unwrap_or_default()
}

/// The one of `values` that is stored as `slug`.
pub(super) fn named<T: Copy>(
    values: &[T],
    slug_of: fn(T) -> &'static str,
    slug: &str,
) -> Option<T> {
    values.iter().copied().find(|&value| slug_of(value) == slug)
}
