//! Reading and writing records, in a store that may be blocked, full or damaged.

use super::{Record, Singleton, Unreadable};

/// Other sites may share the origin, so every key starts with this.
pub const PREFIX: &str = "tretre:";
/// Where a record that cannot be read is moved to.
pub(super) const SET_ASIDE: &str = "set-aside:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Blocked,
    Full,
}

/// A key-value store, such as the browser's local storage.
pub trait Store: Send + Sync {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError>;
    /// `None` removes the key.
    fn put(&self, key: &str, text: Option<&str>) -> Result<(), StoreError>;
    fn keys(&self) -> Result<Vec<String>, StoreError>;
}

/// Something about the store that the player should hear of, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Store(StoreError),
    Record(Unreadable),
}

pub struct Vault {
    store: Box<dyn Store>,
    /// What could not be written. It stands in for the store until the page is closed.
    unsaved: Vec<(String, Option<String>)>,
    /// Keys whose stored text could be neither read nor moved, and so must not be written over.
    untouchable: Vec<String>,
    problems: Vec<Problem>,
}

impl Vault {
    pub fn new(store: impl Store + 'static) -> Self {
        Self {
            store: Box::new(store),
            unsaved: Vec::new(),
            untouchable: Vec::new(),
            problems: Vec::new(),
        }
    }

    /// Each kind of problem met so far, once, in the order they came.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Whether closing the page would lose something.
    pub fn has_unsaved_changes(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn get<R: Singleton + Default>(&mut self) -> R {
        self.load(R::KEY).unwrap_or_default()
    }

    /// Changes a record as it stands in the store now, and returns the result.
    pub fn update<R: Singleton + Default>(&mut self, change: impl FnOnce(&mut R)) -> R {
        let mut record = self.get();
        change(&mut record);
        self.write(R::KEY, Some(record.encode()));
        record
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
        let record = R::decode(&text).map_err(|cause| self.set_aside(key, &text, cause)).ok()?;
        *seen = Some(text);
        Some(record)
    }

    /// Stores a record unless it is as it was when last `seen`.
    pub(super) fn store_if_changed(&mut self, key: &str, text: String, seen: &mut Option<String>) {
        if seen.as_ref() != Some(&text) {
            *seen = Some(text.clone());
            self.write(key, Some(text));
        }
    }

    pub(super) fn read(&mut self, key: &str) -> Option<String> {
        if let Some((_, text)) = self.unsaved.iter().find(|(unsaved, _)| unsaved == key) {
            return text.clone();
        }
        self.store.get(&[PREFIX, key].concat()).unwrap_or_else(|error| {
            self.report(Problem::Store(error));
            self.protect(key);
            None
        })
    }

    pub(super) fn write(&mut self, key: &str, text: Option<String>) {
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
        let is_untouchable = self.untouchable.iter().any(|untouchable| untouchable == key);
        if is_untouchable || !self.put(key, text.as_deref()) {
            self.unsaved.push((key.to_owned(), text));
        }
    }

    /// The keys that start with `start`, without the common prefix.
    pub(super) fn keys(&self, start: &str) -> Vec<String> {
        let stored = self.store.keys().unwrap_or_default();
        let mut keys: Vec<String> =
            stored.iter().filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect();
        for (key, text) in &self.unsaved {
            keys.retain(|stored| stored != key);
            keys.extend(text.as_ref().map(|_| key.clone()));
        }
        keys.retain(|key| key.starts_with(start));
        keys
    }

    /// Moves a damaged record out of the way. A newer one stays where its own release will look.
    fn set_aside(&mut self, key: &str, text: &str, cause: Unreadable) {
        self.report(Problem::Record(cause));
        let taken = self.keys(SET_ASIDE);
        let free_key = (1..)
            .map(|copy: usize| format!("{SET_ASIDE}{copy}:{key}"))
            .find(|key| !taken.contains(key));
        let is_copied = cause == Unreadable::Damaged
            && free_key.is_some_and(|copy| self.put(&copy, Some(text)));
        if !is_copied {
            self.protect(key);
        }
        self.write(key, None);
    }

    fn protect(&mut self, key: &str) {
        if !self.untouchable.iter().any(|untouchable| untouchable == key) {
            self.untouchable.push(key.to_owned());
        }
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
