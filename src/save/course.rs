//! The stored form of the course's progress.

use super::games;
use super::record::{Merged, Record, Singleton, from_json, version_of};
use super::storage::Storage;
use crate::session::counts::{Counter, Counts};
use crate::session::course::Progress;
use serde::{Deserialize, Serialize};

const HINTS: &str = "hints:";

/// Before version 2 the hints were known only to their games, so they are gathered from there.
pub fn load(storage: &mut Storage) -> Progress {
    let mut progress = storage.get();
    if storage.read(Progress::KEY).and_then(|text| version_of(&text)) != Some(Progress::VERSION) {
        add_hints_in_games(&mut progress, storage);
    }
    progress
}

pub fn update(storage: &mut Storage, change: impl FnOnce(&mut Progress)) {
    let mut progress = load(storage);
    change(&mut progress);
    storage.set(&progress);
}

/// For after a restore, which may have brought games from before version 2.
pub(super) fn count_hints_in_games(storage: &mut Storage) {
    let before: Progress = storage.get();
    let mut progress = before.clone();
    add_hints_in_games(&mut progress, storage);
    if progress != before {
        storage.set(&progress);
    }
}

fn add_hints_in_games(progress: &mut Progress, storage: &mut Storage) {
    games::all(storage).iter().for_each(|(_, saved)| progress.count_hints(&saved.game));
}

#[derive(Serialize, Deserialize)]
pub struct StoredProgress {
    version: u32,
    own: Option<u64>,
    lines: Vec<String>,
}

fn lines<'a>(prefix: &'a str, counts: &'a Counts<String>) -> impl Iterator<Item = String> + 'a {
    counts
        .iter()
        .map(move |(slug, Counter(counter), count)| format!("{prefix}{slug} {count} {counter}"))
}

impl Record for Progress {
    const VERSION: u32 = 2;
    const LIST: Option<&str> = Some("lines");

    type Stored = StoredProgress;

    fn to_stored(&self) -> StoredProgress {
        StoredProgress {
            version: Self::VERSION,
            own: self.solved.own.map(|counter| counter.0),
            lines: lines("", &self.solved).chain(lines(HINTS, &self.hints)).collect(),
        }
    }

    fn from_stored(stored: StoredProgress) -> Option<Self> {
        let mut progress = Self::default();
        progress.solved.own = stored.own.map(Counter);
        for line in &stored.lines {
            let (name, count, counter) = match line.split(' ').collect::<Vec<_>>()[..] {
                [name, count] if stored.version == 1 => (name, count, Counter::SHARED),
                [name, count, counter] => (name, count, Counter(counter.parse().ok()?)),
                _ => return None,
            };
            let (counts, slug) = match name.strip_prefix(HINTS) {
                Some(slug) => (&mut progress.hints, slug),
                None => (&mut progress.solved, name),
            };
            counts.raise(slug.to_owned(), counter, count.parse().ok()?);
        }
        Some(progress)
    }

    fn upgrade(version: u32, text: &str) -> Option<Self> {
        from_json(text).filter(|_| version == 1).and_then(Self::from_stored)
    }
}

impl Singleton for Progress {
    const KEY: &'static str = "sudoku:practised";

    fn merge(&mut self, other: Self) -> Merged {
        self.solved.merge(&other.solved);
        self.hints.merge(&other.hints);
        Merged::Whole
    }

    fn adopted(mut self) -> Self {
        self.solved.own = None;
        self
    }
}
