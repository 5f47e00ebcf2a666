//! A sudoku as clauses for the learning solver.
//!
//! Besides a variable for each candidate, there is one for each digit in each *triad*, the three
//! cells that a row or column shares with a box. What makes a sparse grid impossible is mostly
//! about whole triads, and takes far fewer clauses to say in those terms.

use super::bands::Bands;
use super::learner::Learner;
use super::literal::Literal;
use super::pigeonhole::shortage;
use crate::engine::sudoku::{Cell, Digit, Grid, House};

const VARIABLES: usize = (81 + 2 * 27) * 9;

/// Every solution of a position, each slower to come than the last.
pub fn solutions(bands: &Bands) -> impl Iterator<Item = Grid> + use<> {
    let mut learner = encode(bands);
    std::iter::from_fn(move || {
        learner.solve(overcrowding).then(|| {
            let mut another = Vec::new();
            let grid = Grid::from_fn(|cell| {
                let digit =
                    Digit::all().find(|&digit| learner.holds(stands(digit, cell.index())))?;
                another.push(!stands(digit, cell.index()));
                Some(digit)
            });
            learner.require(&another);
            grid
        })
    })
}

/// That `digit` stands in a place: the 81 cells come first, and then the triads.
fn stands(digit: Digit, place: usize) -> Literal {
    Literal::new(place * 9 + digit.index())
}

fn encode(bands: &Bands) -> Learner {
    let mut learner = Learner::new(VARIABLES);
    for cell in Cell::all() {
        let options = bands.options(cell).iter().map(|digit| stands(digit, cell.index()));
        for digit in Digit::all().filter(|&digit| !bands.options(cell).contains(digit)) {
            learner.require(&[!stands(digit, cell.index())]);
        }
        exactly_one(&mut learner, &options.collect::<Vec<_>>());
    }
    // Rows, and then columns: where their triads start, and the steps across and along them.
    for (first, across, along) in [(81, 9, 1), (81 + 27, 1, 9)] {
        for digit in Digit::all() {
            let triad = |line: usize, third: usize| stands(digit, first + line * 3 + third);
            for line in 0..9 {
                for third in 0..3 {
                    let cell = |step| stands(digit, line * across + (third * 3 + step) * along);
                    exactly_one(&mut learner, &[cell(0), cell(1), cell(2), !triad(line, third)]);
                }
                exactly_one(&mut learner, &[0, 1, 2].map(|third| triad(line, third)));
                // There are as many boxes as lines, so `line` numbers a box as well.
                let in_box = [0, 1, 2].map(|step| triad(line / 3 * 3 + step, line % 3));
                exactly_one(&mut learner, &in_box);
            }
        }
    }
    learner
}

fn exactly_one(learner: &mut Learner, literals: &[Literal]) {
    learner.require(literals);
    for (index, &first) in literals.iter().enumerate() {
        for &second in &literals[..index] {
            learner.require(&[!first, !second]);
        }
    }
}

/// A house whose cells cannot all get a digit, or a digit whose rows cannot all get a column.
/// Clauses alone need thousands of conflicts to count that seven things do not fit in six places.
fn overcrowding(learner: &Learner) -> Option<Vec<Literal>> {
    let (mut digits_of_cell, mut columns_of_row) = ([0; 81], [[0; 9]; 9]);
    for (cell, digits) in digits_of_cell.iter_mut().enumerate() {
        for (digit, columns) in columns_of_row.iter_mut().enumerate() {
            let is_possible = u16::from(!learner.holds(!stands(Digit::from_index(digit), cell)));
            *digits |= is_possible << digit;
            columns[cell / 9] |= is_possible << (cell % 9);
        }
    }
    let in_house = |house: House| {
        let mut cells = house.cells().iter();
        let cells: [_; 9] = std::array::from_fn(|_| cells.next().map_or(0, Cell::index));
        let pairs = shortage(cells.map(|cell| digits_of_cell[cell]))?.into_iter();
        Some(pairs.map(|(cell, digit)| stands(Digit::from_index(digit), cells[cell])).collect())
    };
    let of_digit = |digit: Digit| {
        let pairs = shortage(columns_of_row[digit.index()])?.into_iter();
        Some(pairs.map(|(row, column)| stands(digit, row * 9 + column)).collect())
    };
    House::all().find_map(in_house).or_else(|| Digit::all().find_map(of_digit))
}
