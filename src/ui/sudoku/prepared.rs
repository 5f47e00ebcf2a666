//! Keeping the next puzzle of each level ready.

use crate::engine::sudoku::{Level, Puzzle};
use crate::platform::clock;
use crate::ui::shell::{Seeds, SettingsStore, Task, Worker, use_seeds, use_settings, use_workers};
use crate::work::sudoku::Generate;
use leptos::prelude::*;
use std::time::Duration;

/// Preparing waits this long, so as not to compete with the puzzle just asked for.
const DELAY: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub struct PreparedPuzzles {
    by_level: StoredValue<[Option<Puzzle>; Level::ALL.len()]>,
    preparing: Task,
    engine: Worker,
    background: Worker,
    settings: SettingsStore,
    seeds: Seeds,
}

impl Default for PreparedPuzzles {
    fn default() -> Self {
        Self {
            by_level: StoredValue::default(),
            preparing: Task::default(),
            engine: use_workers().engine,
            background: use_workers().background,
            settings: use_settings(),
            seeds: use_seeds(),
        }
    }
}

impl PreparedPuzzles {
    pub fn take(self, level: Level) -> Option<Puzzle> {
        self.by_level.write_value()[level as usize].take()
    }

    /// Makes what is missing, the chosen level first.
    pub fn prepare(self) {
        self.preparing.start(async move {
            clock::sleep(DELAY).await;
            // The hints' worker comes first, so that the other finds its files in the browser's cache.
            self.engine.warm_up().await;
            for level in [self.settings.get_untracked().level].into_iter().chain(Level::ALL) {
                if self.by_level.read_value()[level as usize].is_none() {
                    let request = Generate { level, seed: self.seeds.seed() };
                    let Ok(puzzle) = self.background.ask(request).await else { return };
                    self.by_level.write_value()[level as usize] = puzzle;
                }
            }
        });
    }
}
