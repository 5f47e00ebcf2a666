//! A digit confined to where a box and a line cross.

use crate::engine::sudoku::{Candidates, Digit, HouseKind, HouseSet, Pattern};

/// Within a box, the digit keeps to one line.
pub fn pointing(position: &Candidates) -> Vec<Pattern> {
    confined(position, HouseKind::Box.houses())
}

/// Within a line, the digit keeps to one box.
pub fn claiming(position: &Candidates) -> Vec<Pattern> {
    confined(position, HouseKind::Row.houses() | HouseKind::Column.houses())
}

fn confined(position: &Candidates, bases: HouseSet) -> Vec<Pattern> {
    let mut found = Vec::new();
    for base in bases {
        for digit in Digit::all() {
            let places = position.places_in(digit, base);
            let Some(cell) = places.first().filter(|_| places.only().is_none()) else { continue };
            for cover in cell.houses() {
                if cover != base && places.is_subset(cover.cells()) {
                    found.push(Pattern::Intersection { digit, base, cover });
                }
            }
        }
    }
    found
}
