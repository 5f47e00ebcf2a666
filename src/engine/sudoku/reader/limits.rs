//! How much the reader takes on.

use std::ops::RangeInclusive;

/// The most text, counting what packed links unpack to.
pub const MAX_BYTES: usize = 10_000_000;
pub const MAX_PUZZLES: usize = 100_000;
/// The most bytes unpacked from one link. A classic sudoku with every note takes a tenth of this.
pub const MAX_UNPACKED: usize = 100_000;
/// A link's field may hold another link, whose field may not.
const DEEPEST_FIELD: usize = 2;

/// A run of this many cells was surely meant as a whole puzzle.
pub const NEARLY_A_PUZZLE: RangeInclusive<usize> = 50..=110;
/// A longer line is searched piece by piece, and only for puzzles that are whole.
pub const LONGEST_LINE: usize = 16_000;

/// Counts the bytes read and unpacked, so that a small file cannot swell without end.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    spent: usize,
    /// How many links' fields the text lies within.
    depth: usize,
}

impl Budget {
    pub fn after(text: &str) -> Self {
        Self { spent: text.len(), depth: 0 }
    }

    /// Runs `read` on a link's field, unless the fields are nested too deeply.
    pub fn within_field<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.depth == DEEPEST_FIELD {
            return None;
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        Some(result)
    }

    pub fn spend(&mut self, bytes: usize) {
        self.spent = self.spent.saturating_add(bytes);
    }

    pub fn is_exceeded(&self) -> bool {
        self.spent > MAX_BYTES
    }
}
