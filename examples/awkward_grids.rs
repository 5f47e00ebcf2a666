//! Times the solver on a file of grids, or hunts for grids that it is slow on.
//!
//! ```sh
//! cargo run --release --example awkward_grids -- time tests/fixtures/awkward-grids.txt
//! cargo run --release --example awkward_grids -- hunt tests/fixtures/awkward-grids.txt SEED ROUNDS
//! ```
//!
//! Each line of the file starts with a grid. `time` solves each as it is and in 50 disguises, and
//! prints the slowest. `hunt` prints `GRID ANSWER MICROSECONDS` for the slowest grid of each round.
//! The seed fixes the changes that it tries, but the clock decides which are kept.

use std::error::Error;
use std::hint::black_box;
use std::mem::discriminant;
use std::time::{Duration, Instant};
use tretre::engine::random::Random;
use tretre::engine::sudoku::{Candidates, Cell, Grid, Solutions, Symmetry, solve};

const USAGE: &str = "usage: awkward_grids time FILE | hunt FILE SEED ROUNDS";
const DISGUISES: usize = 50;
const CHANGES_PER_ROUND: usize = 2_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["time", file] => time(&read(file)?),
        ["hunt", file, seed, rounds] => {
            hunt(&read(file)?, &mut Random::from_seed(seed.parse()?), rounds.parse()?);
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn read(file: &str) -> Result<Vec<Grid>, Box<dyn Error>> {
    let text = std::fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
    let grids = text.lines().filter_map(|line| line.split_whitespace().next()).map(str::parse);
    Ok(grids.collect::<Result<_, _>>()?)
}

fn time(grids: &[Grid]) {
    let mut random = Random::from_seed(1);
    let mut all = grids.to_vec();
    all.extend(grids.repeat(DISGUISES).iter().map(|grid| disguised(grid, &mut random)));
    let mut slowest = (Duration::ZERO, Grid::EMPTY);
    for &grid in &all {
        if let Some(time) = time_over(slowest.0, &grid) {
            slowest = (time, grid);
        }
    }
    let (time, grid) = slowest;
    println!("Slowest of {} awkward grids: {time:.1?}, for {grid}", all.len());
}

/// Climbs towards slower grids, each round from one of `starts` or from a random sparse grid.
/// A round keeps to one kind of answer, or nearly all would end among the grids with many solutions.
fn hunt(starts: &[Grid], random: &mut Random, rounds: usize) {
    for _ in 0..rounds {
        let mut grid = match random.pick(starts) {
            Some(start) if random.below(2) == 0 => start,
            _ => (0..60).fold(Grid::EMPTY, |grid, _| changed(&grid, random)),
        };
        let mut slowest = (Duration::ZERO, grid);
        let mut bar = Duration::ZERO;
        let kind = discriminant(&solve(&grid));
        for _ in 0..CHANGES_PER_ROUND {
            let next = (0..=random.below(3)).fold(grid, |grid, _| changed(&grid, random));
            // The bar sinks until a grid clears it, which gets the climb off a lone peak.
            bar = bar.mul_f64(0.998);
            if let Some(time) = time_over(bar, &next)
                && discriminant(&solve(&next)) == kind
            {
                (grid, bar) = (next, time);
                slowest = std::cmp::max_by_key(slowest, (time, next), |&(time, _)| time);
            }
        }
        let (time, grid) = slowest;
        println!("{grid} {} {}", answer(&grid), time.as_micros());
    }
}

/// The time to solve `grid`, if it is over `bar` five times running, and so no accident of the machine.
fn time_over(bar: Duration, grid: &Grid) -> Option<Duration> {
    (0..5).try_fold(Duration::MAX, |least, _| {
        let start = Instant::now();
        black_box(solve(grid));
        Some(least.min(start.elapsed())).filter(|&time| time > bar)
    })
}

/// The grid disguised, or with a digit removed, or with one added that repeats none.
fn changed(grid: &Grid, random: &mut Random) -> Grid {
    let mut grid = *grid;
    // The fuller the grid, the likelier a removal, which keeps it at around 16 digits.
    match random.below(32) {
        31 => return disguised(&grid, random),
        draw if draw < grid.filled().len() => {
            let filled: Vec<Cell> = grid.filled().iter().collect();
            if let Some(cell) = random.pick(&filled) {
                grid[cell] = None;
            }
        }
        _ => {
            let open: Vec<_> = Candidates::new(&grid).all().iter().collect();
            if let Some(new) = random.pick(&open) {
                grid[new.cell] = Some(new.digit);
            }
        }
    }
    grid
}

fn disguised(grid: &Grid, random: &mut Random) -> Grid {
    *Symmetry::random(random).apply(&Candidates::new(grid)).grid()
}

fn answer(grid: &Grid) -> String {
    match solve(grid) {
        Solutions::None => "no-solution".to_owned(),
        Solutions::One(solution) => solution.to_string(),
        Solutions::Many => "many-solutions".to_owned(),
    }
}
