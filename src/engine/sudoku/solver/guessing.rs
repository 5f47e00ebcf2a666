//! The quick search: guess, propagate, and give up if that is getting nowhere.

use super::bands::Bands;
use crate::engine::sudoku::{Candidate, Cell};

/// The hardest proper puzzles take a few hundred guesses. A search that makes this many for each
/// solution is thrashing around a contradiction that it has not noticed.
const GUESSES_PER_SOLUTION: usize = 1_000;

#[derive(Default)]
pub struct Found {
    pub count: usize,
    /// One of the solutions.
    pub example: Option<Bands>,
}

pub struct Stalled;

/// Counts the solutions up to `limit`.
pub fn guess(bands: Bands, limit: usize) -> Result<Found, Stalled> {
    let mut search = Search { limit, found: Found::default(), guesses: 0 };
    search.explore(bands)?;
    Ok(search.found)
}

struct Search {
    limit: usize,
    found: Found,
    guesses: usize,
}

impl Search {
    fn explore(&mut self, mut bands: Bands) -> Result<(), Stalled> {
        if self.found.count >= self.limit || bands.propagate().is_err() {
            return Ok(());
        }
        if bands.is_solved() {
            self.found.count += 1;
            self.found.example = Some(bands);
            return Ok(());
        }
        self.guesses += 1;
        if self.guesses / GUESSES_PER_SOLUTION > self.found.count {
            return Err(Stalled);
        }
        let cell = best_pair(&bands).or_else(|| bands.tight_cell()).ok_or(Stalled)?;
        for digit in bands.options(cell) {
            self.explore(bands.with(Candidate { cell, digit }))?;
        }
        Ok(())
    }
}

/// The two-candidate cell that sees the most open cells, so that either guess decides the most.
fn best_pair(bands: &Bands) -> Option<Cell> {
    let mut best = 0;
    for band in 0..3 {
        let mut pairs = bands.pairs[band];
        while pairs != 0 {
            let position = pairs.trailing_zeros() as usize;
            let reach = Bands::count_peers(&bands.open, band, position) as usize;
            // The cell rides in the low bits, so that picking the best needs no branch.
            best = best.max(reach << 8 | (band * 27 + position));
            pairs &= pairs - 1;
        }
    }
    Cell::new(best & 0xFF).filter(|_| best != 0)
}
