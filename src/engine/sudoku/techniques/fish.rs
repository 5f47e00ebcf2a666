//! X-wing, swordfish and jellyfish: a digit's places in some lines keep to as many crossing lines.

use super::locked_sets;
use crate::engine::sudoku::HouseKind::{Column, Row};
use crate::engine::sudoku::{Candidates, Digit, HouseSet, Pattern};

pub fn of_size(position: &Candidates, size: usize) -> Vec<Pattern> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        for (base_kind, cover_kind) in [(Row, Column), (Column, Row)] {
            let mut lines = Vec::new();
            for base in base_kind.houses() {
                let places = position.places_in(digit, base);
                if (2..=size).contains(&places.len()) {
                    lines.push((HouseSet::of(base), HouseSet::touched_by(places, cover_kind)));
                }
            }
            for (bases, covers) in locked_sets(&lines, size, HouseSet::len) {
                found.push(Pattern::Fish { digit, bases, covers });
            }
        }
    }
    found
}
