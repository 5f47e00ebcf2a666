//! Puzzles that are known to need a technique. Some are too rare to search for twice.

use tretre::engine::sudoku::{Candidates, Grid, Technique, next_step};

const PUZZLES: &str = include_str!("../../tests/fixtures/technique-puzzles.txt");

pub fn puzzles_needing(technique: Technique) -> impl Iterator<Item = Grid> {
    let grid_on =
        move |line: &str| line.strip_prefix(technique.slug())?.strip_prefix(' ')?.parse().ok();
    PUZZLES.lines().filter_map(grid_on)
}

/// The first position on the way through a puzzle where `technique` is the next step.
pub fn position_needing(technique: Technique, givens: &Grid) -> Option<Candidates> {
    let mut position = Candidates::new(givens);
    loop {
        let step = next_step(&position)?;
        if step.technique == technique {
            return Some(position);
        }
        position.apply(&step.effect);
    }
}
