//! How much the reader takes on.

/// The most text, counting what packed links unpack to.
pub const MAX_BYTES: usize = 10_000_000;
pub const MAX_PUZZLES: usize = 100_000;

/// A longer line is searched piece by piece, and only for puzzles that are whole.
pub const LONGEST_LINE: usize = 16_000;

/// Counts the bytes read and unpacked, so that a small file cannot swell without end.
#[derive(Debug)]
pub struct Budget {
    spent: usize,
}

impl Budget {
    pub fn after(text: &str) -> Self {
        Self { spent: text.len() }
    }

    pub fn spend(&mut self, bytes: usize) {
        self.spent = self.spent.saturating_add(bytes);
    }

    pub fn is_exceeded(&self) -> bool {
        self.spent > MAX_BYTES
    }
}
