//! Rearrangements that change how a position looks, but not how it is solved.

use super::{Candidate, CandidateSet, Candidates, Cell, Digit, Grid};
use crate::engine::random::Random;

/// A relabelling of the digits, a reordering of the rows and columns, and perhaps a reflection.
#[derive(Clone, Debug)]
pub struct Symmetry {
    digits: [usize; 9],
    rows: [usize; 9],
    columns: [usize; 9],
    transposed: bool,
}

impl Symmetry {
    pub fn random(random: &mut Random) -> Self {
        let mut digits = std::array::from_fn(|index| index);
        random.shuffle(&mut digits);
        Self {
            digits,
            rows: line_order(random),
            columns: line_order(random),
            transposed: random.below(2) == 1,
        }
    }

    pub fn apply(&self, position: &Candidates) -> Candidates {
        let mut grid = Grid::EMPTY;
        let mut kept = CandidateSet::EMPTY;
        for from in Cell::all() {
            let cell = self.cell(from);
            grid[cell] = position.grid()[from].map(|digit| self.digit(digit));
            for digit in position.options(from) {
                kept.insert(Candidate { cell, digit: self.digit(digit) });
            }
        }
        let mut image = Candidates::new(&grid);
        image.remove(&(image.all() - kept));
        image
    }

    fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()])
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.index() / 9], self.columns[cell.index() % 9]);
        Cell::from_index(if self.transposed { column * 9 + row } else { row * 9 + column })
    }
}

/// Shuffles three groups of three lines, and the lines within each group.
fn line_order(random: &mut Random) -> [usize; 9] {
    let mut groups = [0, 3, 6];
    random.shuffle(&mut groups);
    let mut order = std::array::from_fn(|line| groups[line / 3] + line % 3);
    order.chunks_mut(3).for_each(|group| random.shuffle(group));
    order
}
