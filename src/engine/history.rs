//! A line of moves that can be stepped back and forth.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<T> {
    entries: Vec<T>,
    applied: usize,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), applied: 0 }
    }
}

impl<T> History<T> {
    /// Adds an entry, and forgets those that were undone.
    pub fn push(&mut self, entry: T) {
        self.forget_undone();
        self.entries.push(entry);
        self.applied += 1;
    }

    pub fn forget_undone(&mut self) {
        self.entries.truncate(self.applied);
    }

    /// Steps back, and returns the entry to revert.
    pub fn undo(&mut self) -> Option<&T> {
        self.applied = self.applied.checked_sub(1)?;
        self.entries.get(self.applied)
    }

    /// Steps forward, and returns the entry to apply again.
    pub fn redo(&mut self) -> Option<&T> {
        let entry = self.entries.get(self.applied)?;
        self.applied += 1;
        Some(entry)
    }

    /// The entries in force, oldest first.
    pub fn applied(&self) -> &[T] {
        &self.entries[..self.applied]
    }

    /// The entries that redo would bring back, in that order.
    pub fn undone(&self) -> &[T] {
        &self.entries[self.applied..]
    }

    pub fn all(&self) -> &[T] {
        &self.entries
    }
}

#[cfg(test)]
mod tests {
    use super::History;

    #[test]
    fn a_new_entry_replaces_what_was_undone() {
        let mut history = History::default();
        history.push('a');
        history.push('b');
        assert_eq!(history.undo(), Some(&'b'));
        assert_eq!(history.undone(), ['b']);
        history.push('c');
        assert_eq!(history.redo(), None);
        assert_eq!(history.applied(), ['a', 'c']);
    }

    #[test]
    fn undo_stops_at_the_start() {
        let mut history = History::default();
        history.push(1);
        history.undo();
        assert_eq!(history.undo(), None);
        assert_eq!(history.redo(), Some(&1));
    }
}
