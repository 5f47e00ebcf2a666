//! The seeded source of every choice in training.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::ops::Range;
use tretre::scan::Point;

pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn from_seed(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn within(&mut self, range: Range<f32>) -> f32 {
        self.0.random_range(range)
    }

    /// Within `reach` of 0, and most often near it.
    pub fn about(&mut self, reach: f32) -> f32 {
        (self.0.random::<f32>() - self.0.random::<f32>()) * reach
    }

    pub fn offset(&mut self, reach: f32) -> Point {
        Point::new(self.about(reach), self.about(reach))
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.0.random::<f32>() < share
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// An index, as likely as its share. The shares add up to 1.
    pub fn by_shares(&mut self, shares: &[f32]) -> usize {
        let mut left = self.0.random::<f32>();
        let found = shares.iter().position(|share| {
            left -= share;
            left < 0.0
        });
        found.unwrap_or(0)
    }
}
