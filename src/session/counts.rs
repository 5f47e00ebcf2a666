//! Counts from several devices, which can be merged again and again without counting anything twice.

use crate::engine::random::Random;
use std::collections::BTreeMap;

/// Whose count it is. Each device raises only its own, so of two copies the higher is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Counter(pub u64);

impl Counter {
    /// What was counted before devices had their own counters. Two such counts may share games.
    pub const SHARED: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts<K> {
    /// This device's counter, once it has counted anything. It never comes from another device.
    pub own: Option<Counter>,
    counts: BTreeMap<(K, Counter), u32>,
}

impl<K> Default for Counts<K> {
    fn default() -> Self {
        Self { own: None, counts: BTreeMap::new() }
    }
}

impl<K: Clone + Ord> Counts<K> {
    pub fn total(&self, key: &K) -> u32 {
        let counts =
            self.counts.range((key.clone(), Counter(0))..=(key.clone(), Counter(u64::MAX)));
        counts.fold(0, |total, (_, &count)| total.saturating_add(count))
    }

    pub fn add_one(&mut self, key: K, random: &mut Random) {
        let own = *self.own.get_or_insert_with(|| Counter(random.seed()));
        let count = self.counts.entry((key, own)).or_default();
        *count = count.saturating_add(1);
    }

    /// Sets a count, unless it is higher already.
    pub fn raise(&mut self, key: K, counter: Counter, count: u32) {
        if count > 0 {
            let known = self.counts.entry((key, counter)).or_default();
            *known = count.max(*known);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.iter().for_each(|(key, counter, count)| self.raise(key.clone(), counter, count));
    }

    /// Whether it has counted all that `other` has.
    pub fn covers(&self, other: &Self) -> bool {
        other.counts.iter().all(|(key, count)| self.counts.get(key) >= Some(count))
    }

    pub fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, Counter, u32)> {
        self.counts.iter().map(|((key, counter), &count)| (key, *counter, count))
    }
}
