//! What the player has been told about each puzzle. It outlives any one game of it.

use super::stats::Fingerprint;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spoiler {
    Help,
    Solution,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spoilers(BTreeMap<Fingerprint, Spoiler>);

impl Spoilers {
    pub fn of(&self, puzzle: Fingerprint) -> Option<Spoiler> {
        self.0.get(&puzzle).copied()
    }

    /// Keeps the greater of this and what is known already.
    pub fn add(&mut self, puzzle: Fingerprint, spoiler: Spoiler) {
        let known = self.0.entry(puzzle).or_insert(spoiler);
        *known = spoiler.max(*known);
    }

    pub fn iter(&self) -> impl Iterator<Item = (Fingerprint, Spoiler)> {
        self.0.iter().map(|(&puzzle, &spoiler)| (puzzle, spoiler))
    }
}
