//! Choosing where to guess.

use super::bands::Bands;
use crate::engine::sudoku::{Candidate, Cell, Digit, DigitSet, House};

/// The two-candidate cell that sees the most open cells, so that either guess decides the most.
pub fn best_pair(bands: &Bands) -> Option<Cell> {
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

/// One of the 324 demands of a sudoku: a cell needs a digit, or a digit needs a place in a house.
#[derive(Clone, Copy)]
pub struct Rule(usize);

impl Rule {
    const COUNT: usize = 81 + 27 * 9;

    /// The candidates that would meet it.
    fn ways(self, options: &[DigitSet; 81]) -> Vec<Candidate> {
        if let Some(cell) = Cell::new(self.0) {
            return options[self.0].iter().map(|digit| Candidate { cell, digit }).collect();
        }
        let (house, digit) = (House::from_index(self.0 / 9 - 9), Digit::from_index(self.0 % 9));
        let places = house.cells().iter().filter(|cell| options[cell.index()].contains(digit));
        places.map(|cell| Candidate { cell, digit }).collect()
    }
}

/// How often each rule has proved impossible to meet. Guessing at the worst offenders first
/// brings a local contradiction to the top of the search, wherever on the board it hides.
#[derive(Default)]
pub struct Failures(Vec<u32>);

impl Failures {
    /// The unmet rule with the fewest ways per failure, and those ways.
    pub fn most_pressing(&mut self, bands: &Bands) -> (Rule, Vec<Candidate>) {
        self.0.resize(Rule::COUNT, 1);
        let options = std::array::from_fn(|index| bands.options(Cell::from_index(index)));
        let mut counts = [0_u32; Rule::COUNT];
        for cell in Cell::all() {
            for digit in options[cell.index()] {
                counts[cell.index()] += 1;
                for house in cell.houses() {
                    counts[81 + house.index() * 9 + digit.index()] += 1;
                }
            }
        }
        let pressure =
            |rule: &usize| u64::from(self.0[*rule]) * 1024 / u64::from(counts[*rule].pow(2));
        let rule = Rule(
            (0..Rule::COUNT).filter(|&rule| counts[rule] > 1).max_by_key(pressure).unwrap_or(0),
        );
        (rule, rule.ways(&options))
    }

    /// Notes that `rule` failed after `guesses` further guesses. A quick failure counts for more.
    pub fn record(&mut self, rule: Rule, guesses: usize) {
        self.0[rule.0] = self.0[rule.0].saturating_add(4 >> guesses.min(2));
    }
}
