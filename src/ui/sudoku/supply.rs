//! Keeping the next puzzle of each level ready.

use super::{advice, making};
use crate::engine::sudoku::{Level, Puzzle};
use crate::platform::clock;
use crate::session::sudoku::Origin;
use crate::ui::shell::{Task, Worker, use_preferences};
use leptos::prelude::*;
use std::time::Duration;

/// Preparing waits this long, so as not to compete with the puzzle just asked for.
const BREATHER: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub struct Supply {
    prepared: StoredValue<[Option<Puzzle>; Level::ALL.len()]>,
    /// Its own, so that a hint never waits behind it.
    worker: Worker,
    preparing: Task,
}

impl Default for Supply {
    fn default() -> Self {
        Self {
            prepared: StoredValue::default(),
            worker: Worker::new("worker"),
            preparing: Task::default(),
        }
    }
}

impl Supply {
    pub fn take(self, level: Level) -> Option<Puzzle> {
        self.prepared.write_value()[level as usize].take()
    }

    /// Makes what is missing, the chosen level first.
    pub fn prepare(self) {
        self.preparing.start(async move {
            clock::sleep(BREATHER).await;
            // First, so that the second worker finds its files in the browser's cache.
            advice::warm_up().await;
            for level in [use_preferences().now().level].into_iter().chain(Level::ALL) {
                if self.prepared.read_value()[level as usize].is_none() {
                    let made = making::make(self.worker, level, Origin::Generated).await;
                    let Some(puzzle) = made else { return };
                    self.prepared.write_value()[level as usize] = Some(puzzle);
                }
            }
        });
    }
}
