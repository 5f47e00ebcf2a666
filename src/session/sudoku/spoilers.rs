//! What the player has been told about each puzzle. It outlives any one game of it.

use super::stats::Fingerprint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spoiler {
    Help,
    Solution,
}

/// In the order of the fingerprints.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spoilers(Vec<(Fingerprint, Spoiler)>);

impl Spoilers {
    pub fn of(&self, puzzle: Fingerprint) -> Option<Spoiler> {
        self.place_of(puzzle).ok().map(|place| self.0[place].1)
    }

    /// Keeps the greater of this and what is known already.
    pub fn add(&mut self, puzzle: Fingerprint, spoiler: Spoiler) {
        match self.place_of(puzzle) {
            Ok(place) => self.0[place].1 = self.0[place].1.max(spoiler),
            Err(place) => self.0.insert(place, (puzzle, spoiler)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Fingerprint, Spoiler)> {
        self.0.iter().copied()
    }

    fn place_of(&self, puzzle: Fingerprint) -> Result<usize, usize> {
        self.0.binary_search_by_key(&puzzle, |&(known, _)| known)
    }
}
