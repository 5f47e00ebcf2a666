//! What is stored of the player's practice.

use std::collections::BTreeMap;

/// How many positions the player has solved, by the slug of the lesson. Those of a later release's
/// lessons are kept too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practised(BTreeMap<String, u32>);

impl Practised {
    pub fn count(&self, lesson: &str) -> u32 {
        self.0.get(lesson).copied().unwrap_or(0)
    }

    pub fn add(&mut self, lesson: &str) {
        self.raise(lesson, self.count(lesson).saturating_add(1));
    }

    /// Sets a count, unless it is higher already.
    pub fn raise(&mut self, lesson: &str, count: u32) {
        self.0.insert(lesson.to_owned(), count.max(self.count(lesson)));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, u32)> {
        self.0.iter().map(|(lesson, &count)| (lesson.as_str(), count))
    }
}
