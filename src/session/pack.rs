//! Packs of puzzles for printing. The latest are kept, so that their solutions can be printed later.

use crate::engine::sudoku::{Grid, Level};

pub const MOST_PUZZLES: usize = 60;
/// With this many, the player is asked whether the oldest may go.
pub const PACKS_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub level: Level,
    pub puzzles: Vec<Solved>,
}

/// A puzzle with its solution, so that printing needs no solving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    pub givens: Grid,
    pub solution: Grid,
}

impl Pack {
    /// Four characters that are printed with every puzzle and solution, to tell packs apart.
    pub fn mark(&self) -> String {
        // No vowels, which could spell something, and nothing that looks like another character.
        const SYMBOLS: &[u8] = b"BCDFGHJKLMNPRTVWXZ";
        let first =
            self.puzzles.first().map(|puzzle| puzzle.solution.to_string()).unwrap_or_default();
        let symbol = |row: &[u8]| {
            let number = row.iter().fold(0, |sum, &digit| (sum * 11 + usize::from(digit)) % 997);
            char::from(SYMBOLS[number % SYMBOLS.len()])
        };
        first.as_bytes().chunks(18).take(4).map(symbol).collect()
    }
}

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Packs(pub Vec<Pack>);

impl Packs {
    /// The pack that would have to go for another to be made.
    pub fn oldest_if_full(&self) -> Option<&Pack> {
        self.0.last().filter(|_| self.0.len() >= PACKS_KEPT)
    }

    /// Adds a pack, in place of one that the player has agreed to drop.
    pub fn add(&mut self, pack: Pack, dropped: Option<&Pack>) {
        self.0.retain(|kept| Some(kept) != dropped);
        self.0.insert(0, pack);
    }

    /// Adds another device's packs, however many that makes.
    pub fn merge(&mut self, other: Self) {
        let new: Vec<Pack> = other.0.into_iter().filter(|pack| !self.0.contains(pack)).collect();
        self.0.extend(new);
    }
}

/// What is printed of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    Puzzles,
    Both,
    Solutions,
}

impl Contents {
    pub const ALL: [Self; 3] = [Self::Puzzles, Self::Both, Self::Solutions];

    pub fn slug(self) -> &'static str {
        match self {
            Self::Puzzles => "puzzles",
            Self::Both => "both",
            Self::Solutions => "solutions",
        }
    }
}

/// What the player chose last in the print dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrintChoices {
    /// Until one is chosen, it is that of new puzzles.
    pub level: Option<Level>,
    pub count: usize,
    pub contents: Contents,
    pub per_page: usize,
}

impl PrintChoices {
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
}

impl Default for PrintChoices {
    fn default() -> Self {
        Self { level: None, count: 12, contents: Contents::Puzzles, per_page: 6 }
    }
}
