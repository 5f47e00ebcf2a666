//! Packs of puzzles for printing. The latest are kept, so that their solutions can be printed later.

use crate::engine::sudoku::{Grid, Level};

pub const MOST_PUZZLES: usize = 60;
const PACKS_KEPT: usize = 10;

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
    pub fn add(&mut self, pack: Pack) {
        self.0.insert(0, pack);
        self.0.truncate(PACKS_KEPT);
    }

    /// Adds older packs, and says whether there was room for them all.
    pub fn absorb(&mut self, other: Self) -> bool {
        let new: Vec<Pack> = other.0.into_iter().filter(|pack| !self.0.contains(pack)).collect();
        self.0.extend(new);
        let has_room = self.0.len() <= PACKS_KEPT;
        self.0.truncate(PACKS_KEPT);
        has_room
    }
}
