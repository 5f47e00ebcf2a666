//! What the player has been told about each puzzle. It outlives any one game of it.

use super::game::Game;
use super::stats::Fingerprint;
use super::status::{Ending, Finish};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seen {
    Help,
    Solution,
}

impl Seen {
    /// What a game has shown that would help in another game of its puzzle.
    pub fn in_game(game: &Game) -> Option<Self> {
        match game.ending().or(game.state().left) {
            Some(Ending { finish: Finish::GaveUp, .. }) => Some(Self::Solution),
            Some(_) => game.came_solved().then_some(Self::Help),
            None => game.round().assisted.then_some(Self::Help),
        }
    }
}

/// In the order of the fingerprints.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HelpSeen(Vec<(Fingerprint, Seen)>);

impl HelpSeen {
    pub fn of(&self, puzzle: Fingerprint) -> Option<Seen> {
        self.place_of(puzzle).ok().map(|place| self.0[place].1)
    }

    /// Keeps the greater of this and what is known already.
    pub fn add(&mut self, puzzle: Fingerprint, seen: Seen) {
        match self.place_of(puzzle) {
            Ok(place) => self.0[place].1 = self.0[place].1.max(seen),
            Err(place) => self.0.insert(place, (puzzle, seen)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Fingerprint, Seen)> {
        self.0.iter().copied()
    }

    fn place_of(&self, puzzle: Fingerprint) -> Result<usize, usize> {
        self.0.binary_search_by_key(&puzzle, |&(known, _)| known)
    }
}
