//! The app's one source of randomness.

use super::lasting::lasting;
use crate::engine::random::Random;
use crate::platform;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Seeds(StoredValue<Random>);

pub fn use_seeds() -> Seeds {
    lasting(|| Seeds(StoredValue::new(Random::from_seed(platform::entropy()))))
}

impl Seeds {
    pub fn with<T>(self, draw: impl FnOnce(&mut Random) -> T) -> T {
        draw(&mut self.0.write_value())
    }

    /// A seed for a request to the worker.
    pub fn seed(self) -> u64 {
        let half = || self.with(|random| random.below(u32::MAX as usize)) as u64;
        half() << 32 | half()
    }
}
