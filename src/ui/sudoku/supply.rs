//! Keeping the next puzzle of each level ready.

use super::making;
use crate::engine::sudoku::{Level, Puzzle};
use crate::platform::clock;
use crate::session::sudoku::Origin;
use crate::ui::shell::{Part, Task, Worker, later, use_preferences, use_startup, use_worker};
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use std::time::Duration;

/// Preparing waits this long, so as not to compete with the puzzle just asked for.
const BREATHER: Duration = Duration::from_millis(300);

type Fill = fn(Supply) -> LocalBoxFuture<'static, ()>;

const FILL: Part<Fill> = later!(extras, |supply| supply.fill().boxed_local(), Fill);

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

    pub fn prepare(self) {
        self.preparing.start(async move {
            use_startup().over().await;
            clock::sleep(BREATHER).await;
            if let Ok(fill) = FILL.load().await {
                fill(self).await;
            }
        });
    }

    /// Makes what is missing, the chosen level first.
    async fn fill(self) {
        // The hints' worker comes first, so that this one finds its files in the browser's cache.
        use_worker().warm_up().await;
        for level in [use_preferences().now().level].into_iter().chain(Level::ALL) {
            if self.prepared.read_value()[level as usize].is_none() {
                let made = making::make(self.worker, level, Origin::Generated).await;
                let Some(puzzle) = made else { return };
                self.prepared.write_value()[level as usize] = Some(puzzle);
            }
        }
    }
}
