//! The stored forms of the puzzles solved and the techniques practised: one line for each.

use super::{Record, Singleton, VERSION};
use crate::engine::sudoku::{Level, Technique};
use crate::session::day::Day;
use crate::session::sudoku::{Fingerprint, Practised, Solve, Solves};
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Serialize, Deserialize)]
pub struct StoredLines {
    version: u32,
    lines: Vec<String>,
}

impl StoredLines {
    fn new(lines: Vec<String>) -> Self {
        Self { version: VERSION, lines }
    }
}

fn write_solve(solve: &Solve) -> String {
    let help = if solve.assisted { "assisted" } else { "alone" };
    let line = format!("{} {} {} {help}", solve.puzzle.0, solve.level.slug(), solve.time.as_secs());
    solve.daily.map_or(line.clone(), |Day(day)| format!("{line} {day}"))
}

fn read_solve(line: &str) -> Option<Solve> {
    let mut words = line.split_ascii_whitespace();
    Some(Solve {
        puzzle: Fingerprint(words.next()?.parse().ok()?),
        level: Level::from_slug(words.next()?)?,
        time: Duration::from_secs(
            words.next()?.parse().ok().filter(|&seconds| seconds <= u64::MAX / 1000)?,
        ),
        assisted: words.next().filter(|help| ["assisted", "alone"].contains(help))? == "assisted",
        daily: words.next().map(str::parse).transpose().ok()?.map(Day),
    })
}

impl Record for Solves {
    type Stored = StoredLines;

    fn to_stored(&self) -> StoredLines {
        StoredLines::new(self.all().iter().map(write_solve).collect())
    }

    fn from_stored(stored: StoredLines) -> Option<Self> {
        stored.lines.iter().map(|line| read_solve(line)).collect()
    }
}

impl Singleton for Solves {
    const KEY: &'static str = "sudoku:solves";
}

impl Record for Practised {
    type Stored = StoredLines;

    fn to_stored(&self) -> StoredLines {
        let practised = Technique::ALL.into_iter().filter(|&technique| self.count(technique) > 0);
        StoredLines::new(
            practised
                .map(|technique| format!("{} {}", technique.slug(), self.count(technique)))
                .collect(),
        )
    }

    fn from_stored(stored: StoredLines) -> Option<Self> {
        let mut practised = Self::default();
        for line in &stored.lines {
            let (technique, count) = line.split_once(' ')?;
            practised.set(Technique::from_slug(technique)?, count.parse().ok()?);
        }
        Some(practised)
    }
}

impl Singleton for Practised {
    const KEY: &'static str = "sudoku:practised";
}
