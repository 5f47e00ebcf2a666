//! The solver that counts solutions: bitboard propagation with a backtracking search.

mod bands;
mod branching;
mod tables;

use super::{Candidate, Cell, Grid};
use crate::engine::random::Random;
use bands::Bands;
use branching::{Failures, best_pair};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    Many,
}

/// Solves any grid, and proves whether the solution is the only one.
///
/// ```
/// use tretre::engine::sudoku::{Grid, Solutions, solve};
///
/// assert_eq!(solve(&Grid::EMPTY), Solutions::Many);
/// ```
pub fn solve(grid: &Grid) -> Solutions {
    let search = Search::run(grid, 2);
    match search.solution {
        None => Solutions::None,
        Some(bands) if search.found == 1 => Solutions::One(bands.grid()),
        Some(_) => Solutions::Many,
    }
}

/// Counts the solutions, stopping at `limit`.
pub fn count_solutions(grid: &Grid, limit: usize) -> usize {
    Search::run(grid, limit).found
}

/// Whether `grid` has a solution in which `candidate` is false.
pub(super) fn is_solvable_without(grid: &Grid, candidate: Candidate) -> bool {
    let mut bands = Bands::new(grid);
    bands.remove(candidate);
    let mut search = Search::new(1);
    search.explore(bands);
    search.found > 0
}

/// A random full grid, by backtracking over shuffled digits.
pub(super) fn random_solution(random: &mut Random) -> Grid {
    fn fill(mut bands: Bands, random: &mut Random) -> Option<Grid> {
        bands.propagate().ok()?;
        let Some(cell) = bands.first_open_cell() else {
            return Some(bands.grid());
        };
        let mut digits: Vec<_> = bands.options(cell).iter().collect();
        random.shuffle(&mut digits);
        digits.into_iter().find_map(|digit| fill(bands.with(Candidate { cell, digit }), random))
    }
    fill(Bands::new(&Grid::EMPTY), random).expect("the empty grid has a solution")
}

/// The hardest proper puzzles take a few hundred guesses. A search that passes this many is
/// thrashing around a contradiction it has not noticed, and starts to learn from its failures.
const QUICK_GUESSES: usize = 500;

struct Search {
    limit: usize,
    found: usize,
    solution: Option<Bands>,
    guesses: usize,
    failures: Failures,
}

impl Search {
    fn new(limit: usize) -> Self {
        Self { limit, found: 0, solution: None, guesses: 0, failures: Failures::default() }
    }

    fn run(grid: &Grid, limit: usize) -> Self {
        let mut search = Self::new(limit);
        search.explore(Bands::new(grid));
        search
    }

    fn explore(&mut self, mut bands: Bands) {
        if self.found >= self.limit || bands.propagate().is_err() {
            return;
        }
        if bands.is_solved() {
            self.found += 1;
            self.solution = Some(bands);
            return;
        }
        self.guesses += 1;
        let is_quick = self.guesses < QUICK_GUESSES;
        match best_pair(&bands).filter(|_| is_quick) {
            Some(cell) => self.try_each_digit(&bands, cell),
            None if is_quick && let Some(cell) = bands.tight_cell() => {
                self.try_each_digit(&bands, cell)
            }
            None => self.try_most_failed_rule(&bands),
        }
    }

    fn try_each_digit(&mut self, bands: &Bands, cell: Cell) {
        for digit in bands.options(cell) {
            self.explore(bands.with(Candidate { cell, digit }));
        }
    }

    fn try_most_failed_rule(&mut self, bands: &Bands) {
        let (rule, ways) = self.failures.most_pressing(bands);
        let (found, guesses) = (self.found, self.guesses);
        for candidate in ways {
            self.explore(bands.with(candidate));
        }
        if self.found == found {
            self.failures.record(rule, self.guesses - guesses);
        }
    }
}
