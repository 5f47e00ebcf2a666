//! The stored form of the printed packs.

use super::record::{Merged, Record, Singleton};
use crate::engine::sudoku::Level;
use crate::session::pack::{MOST_PUZZLES, Pack, Packs, Solved};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct StoredPacks {
    version: u32,
    packs: Vec<StoredPack>,
}

#[derive(Serialize, Deserialize)]
struct StoredPack {
    level: String,
    /// Each is the givens, a space and the solution.
    puzzles: Vec<String>,
}

impl Record for Packs {
    const VERSION: u32 = 1;
    const LIST: Option<&str> = Some("packs");

    type Stored = StoredPacks;

    fn to_stored(&self) -> StoredPacks {
        let line = |Solved { givens, solution }: &Solved| format!("{givens} {solution}");
        let stored = |pack: &Pack| StoredPack {
            level: pack.level.slug().to_owned(),
            puzzles: pack.puzzles.iter().map(line).collect(),
        };
        StoredPacks { version: Self::VERSION, packs: self.0.iter().map(stored).collect() }
    }

    fn from_stored(stored: StoredPacks) -> Option<Self> {
        let pack = |stored: &StoredPack| {
            let puzzles: Vec<Solved> =
                stored.puzzles.iter().map(|line| solved(line)).collect::<Option<_>>()?;
            let level = Level::from_slug(&stored.level)?;
            (1..=MOST_PUZZLES).contains(&puzzles.len()).then_some(Pack { level, puzzles })
        };
        stored.packs.iter().map(pack).collect::<Option<_>>().map(Self)
    }
}

fn solved(line: &str) -> Option<Solved> {
    let (givens, solution) = line.split_once(' ')?;
    let puzzle = Solved { givens: givens.parse().ok()?, solution: solution.parse().ok()? };
    puzzle.solution.extends(&puzzle.givens).then_some(puzzle)
}

impl Singleton for Packs {
    const KEY: &'static str = "packs";

    fn merge(&mut self, other: Self) -> Merged {
        Self::merge(self, other);
        Merged::Whole
    }
}
