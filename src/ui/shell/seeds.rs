//! The app's one source of randomness.

use crate::engine::random::Random;
use crate::platform;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Seeds(StoredValue<Random>);

pub(super) fn provide() {
    provide_context(Seeds(StoredValue::new(Random::from_seed(platform::entropy()))));
}

pub fn use_seeds() -> Seeds {
    expect_context()
}

impl Seeds {
    pub fn with<T>(self, draw: impl FnOnce(&mut Random) -> T) -> T {
        draw(&mut self.0.write_value())
    }

    /// A seed for a request to the worker.
    pub fn seed(self) -> u64 {
        self.with(Random::seed)
    }
}
