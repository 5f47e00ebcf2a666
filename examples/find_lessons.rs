//! Searches generated puzzles for the positions that the lessons ship with.
//!
//! ```sh
//! cargo run --release --example find_lessons > src/engine/sudoku/lessons.txt
//! ```

use tretre::engine::random::Random;
use tretre::engine::sudoku::practice::Exercise;
use tretre::engine::sudoku::{Candidates, Grid, Step, Technique, minimal_puzzle, next_step};

const SEED: u64 = 1;
const PER_TECHNIQUE: usize = 4;
/// With fewer cells than this left, an exercise gives its own answer away.
const FEWEST_OPEN_CELLS: usize = 28;

fn main() {
    let mut random = Random::from_seed(SEED);
    let mut found: [Vec<Grid>; Technique::ALL.len()] = Default::default();
    while found.iter().any(|grids| grids.len() < PER_TECHNIQUE) {
        let puzzle = minimal_puzzle(&mut random);
        let is_wanted = |technique: Technique| found[technique as usize].len() < PER_TECHNIQUE;
        if let Some((technique, grid)) = first_lesson(puzzle.givens(), is_wanted) {
            found[technique as usize].push(grid);
        }
    }
    for (technique, grids) in Technique::ALL.into_iter().zip(found) {
        for grid in grids {
            println!("{} {grid}", technique.slug());
        }
    }
}

/// The first grid on the way through a puzzle from which the hints come to a wanted technique
/// before their next placement, at a point where nothing easier is on offer.
fn first_lesson(givens: &Grid, is_wanted: impl Fn(Technique) -> bool) -> Option<(Technique, Grid)> {
    let mut position = Candidates::new(givens);
    while position.open_cells().len() >= FEWEST_OPEN_CELLS {
        let step = next_step(&position)?;
        let technique = step.technique;
        if is_wanted(technique) && is_clean_lesson(technique, position.grid()) {
            return Some((technique, *position.grid()));
        }
        position.apply(&step.effect);
    }
    None
}

fn is_clean_lesson(technique: Technique, grid: &Grid) -> bool {
    Exercise::find(technique, grid).is_some_and(|exercise| {
        let easiest = Step::easiest(&exercise.position);
        exercise.position.grid() == grid
            && easiest[0].technique == technique
            // Singles are practised without notes, so they must follow from the digits alone.
            && (!technique.is_single() || exercise.step.removed_earlier(&exercise.position).is_empty())
    })
}
