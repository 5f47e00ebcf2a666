//! Reading and writing records, in a store that may be blocked, full or damaged.

use super::record::{Record, Singleton, Unreadable};
use super::salvage::{Salvaged, salvage};
use super::store::{KeyValueStore, PREFIX, StoreError};

/// Where a record that cannot be read is moved to: this, a number, a colon and its old key.
pub(super) const SET_ASIDE: &str = "set-aside:";

/// Something about the store that the player should hear of, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Store(StoreError),
    Record(Unreadable),
}

/// Joins a stored text with one that has had to wait.
type Join = fn(stored: &str, waiting: &str) -> Option<String>;

/// A change that could not be written. It stands in for the store until it can be.
struct Unsaved {
    key: String,
    text: Option<String>,
    /// What the store held then, which tells whether another tab has written since.
    replaces: Option<String>,
    join: Join,
}

pub struct Storage {
    store: Box<dyn KeyValueStore>,
    unsaved: Vec<Unsaved>,
    /// Keys whose stored text could be neither read nor moved, and so must not be written over.
    read_only: Vec<String>,
    problems: Vec<Problem>,
}

impl Storage {
    pub fn new(store: impl KeyValueStore + 'static) -> Self {
        Self {
            store: Box::new(store),
            unsaved: Vec::new(),
            read_only: Vec::new(),
            problems: Vec::new(),
        }
    }

    /// Each kind of problem met so far, once, in the order they came. A full store is no longer one
    /// when everything has been written after all.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Whether closing the page would lose something.
    pub fn has_unsaved_changes(&self) -> bool {
        self.unsaved.iter().any(|unsaved| unsaved.text.is_some())
    }

    pub fn get<R: Singleton + Default>(&mut self) -> R {
        self.load(R::KEY).unwrap_or_default()
    }

    /// Changes a record as it stands in the store now, and returns the result.
    pub fn update<R: Singleton + Default>(&mut self, change: impl FnOnce(&mut R)) -> R {
        let mut record = self.get();
        change(&mut record);
        self.set(&record);
        record
    }

    pub fn set<R: Singleton>(&mut self, record: &R) {
        let join: Join = |stored, waiting| {
            let mut record = R::decode(stored).ok()?;
            record.merge(R::decode(waiting).ok()?);
            Some(record.encode())
        };
        self.write_or_wait(R::KEY, Some(record.encode()), join);
    }

    /// Tries again to write what the store has refused.
    pub fn retry(&mut self) {
        if self.unsaved.is_empty() {
            return;
        }
        for waiting in std::mem::take(&mut self.unsaved) {
            if self.is_read_only(&waiting.key) || !self.put_waiting(&waiting) {
                self.unsaved.push(waiting);
            }
        }
        if self.unsaved.is_empty() {
            self.problems.retain(|&problem| problem != Problem::Store(StoreError::Full));
        }
    }

    pub(super) fn load<R: Record>(&mut self, key: &str) -> Option<R> {
        self.load_if_changed(key, &mut None)
    }

    /// Loads a record unless its text is still `seen`, which is then brought up to date.
    pub(super) fn load_if_changed<R: Record>(
        &mut self,
        key: &str,
        seen: &mut Option<String>,
    ) -> Option<R> {
        let text = self.read(key).filter(|text| Some(text) != seen.as_ref())?;
        match R::decode(&text) {
            Ok(record) => {
                *seen = Some(text);
                Some(record)
            }
            Err(Unreadable::Damaged)
                if let Some(Salvaged { record, damaged }) = salvage::<R>(&text) =>
            {
                self.set_aside(key, &damaged, Unreadable::Damaged, Some(record.encode()));
                Some(record)
            }
            Err(cause) => {
                self.set_aside(key, &text, cause, None);
                None
            }
        }
    }

    /// Stores a record unless it is as it was when last `seen`.
    pub(super) fn store_if_changed(&mut self, key: &str, text: String, seen: &mut Option<String>) {
        if seen.as_ref() != Some(&text) {
            *seen = Some(text.clone());
            self.write(key, Some(text));
        }
    }

    pub(super) fn read(&mut self, key: &str) -> Option<String> {
        match self.unsaved.iter().find(|unsaved| unsaved.key == key) {
            Some(unsaved) => unsaved.text.clone(),
            None => self.read_stored(key),
        }
    }

    /// If this has to wait, and another tab writes the record meanwhile, that tab's text stands.
    pub(super) fn write(&mut self, key: &str, text: Option<String>) {
        self.write_or_wait(key, text, |_, _| None);
    }

    /// The keys that start with `start`, without the common prefix.
    pub(super) fn keys(&self, start: &str) -> Vec<String> {
        let stored = self.store.keys().unwrap_or_default();
        let mut keys: Vec<String> =
            stored.iter().filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect();
        for Unsaved { key, text, .. } in &self.unsaved {
            keys.retain(|stored| stored != key);
            keys.extend(text.as_ref().map(|_| key.clone()));
        }
        keys.retain(|key| key.starts_with(start));
        keys
    }

    /// The keys and texts in the store that this release can neither read nor move.
    pub(super) fn read_only_records(&mut self) -> Vec<(String, String)> {
        let keys = self.read_only.clone();
        keys.into_iter().filter_map(|key| Some((key.clone(), self.read_stored(&key)?))).collect()
    }

    /// A free key under which the text of `key` can be set aside.
    pub(super) fn key_aside(&self, key: &str) -> String {
        let taken = self.keys(SET_ASIDE);
        let mut keys = (1..).map(|copy: usize| format!("{SET_ASIDE}{copy}:{key}"));
        keys.find(|key| !taken.contains(key)).unwrap_or_default()
    }

    fn write_or_wait(&mut self, key: &str, text: Option<String>, join: Join) {
        if let Some(waiting) = self.unsaved.iter_mut().find(|unsaved| unsaved.key == key) {
            waiting.text = text;
        } else if self.is_read_only(key) || !self.put(key, text.as_deref()) {
            let replaces = self.read_stored(key);
            return self.unsaved.push(Unsaved { key: key.to_owned(), text, replaces, join });
        }
        self.retry();
    }

    /// Says whether the change needs no more tries.
    fn put_waiting(&mut self, Unsaved { key, text, replaces, join }: &Unsaved) -> bool {
        let Some(newer) = self.read_stored(key).filter(|stored| Some(stored) != replaces.as_ref())
        else {
            return self.put(key, text.as_deref());
        };
        let joined = text.as_ref().and_then(|text| join(&newer, text));
        joined.is_none_or(|joined| self.put(key, Some(&joined)))
    }

    /// Moves damaged text out of the way, and leaves `rest` in its place. A newer record stays where
    /// its own release will look.
    fn set_aside(&mut self, key: &str, text: &str, cause: Unreadable, rest: Option<String>) {
        self.report(Problem::Record(cause));
        if cause == Unreadable::Newer || !self.put(&self.key_aside(key), Some(text)) {
            self.protect(key);
        }
        self.write(key, rest);
    }

    fn is_read_only(&self, key: &str) -> bool {
        self.read_only.iter().any(|read_only| read_only == key)
    }

    fn protect(&mut self, key: &str) {
        if !self.is_read_only(key) {
            self.read_only.push(key.to_owned());
        }
    }

    fn read_stored(&mut self, key: &str) -> Option<String> {
        self.store.get(&[PREFIX, key].concat()).unwrap_or_else(|error| {
            self.report(Problem::Store(error));
            self.protect(key);
            None
        })
    }

    fn put(&mut self, key: &str, text: Option<&str>) -> bool {
        self.store
            .put(&[PREFIX, key].concat(), text)
            .map_err(|error| self.report(Problem::Store(error)))
            .is_ok()
    }

    fn report(&mut self, problem: Problem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}
