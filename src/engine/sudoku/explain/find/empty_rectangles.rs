//! Empty rectangle: a digit that keeps to a cross within a box, and a link outside it.

use crate::engine::sudoku::HouseKind::{self, Column, Row};
use crate::engine::sudoku::explain::{Deduction, EmptyRectangle, Method, Proof};
use crate::engine::sudoku::{CandidateSet, Candidates, CellSet, Digit, House, HouseSet, Link};

pub fn all(position: &Candidates) -> Vec<Deduction> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        for r#box in HouseKind::Box.houses() {
            let places = position.places_in(digit, r#box);
            for row in HouseSet::touched_by(places, Row) {
                if let Some(column) = crossing(places, row) {
                    found.extend(with_links(position, digit, r#box, [row, column]));
                    found.extend(with_links(position, digit, r#box, [column, row]));
                }
            }
        }
    }
    found
}

/// The column that holds a box's `places` outside `row`, unless it holds those inside as well.
fn crossing(places: CellSet, row: House) -> Option<House> {
    let column = HouseSet::touched_by(places - row.cells(), Column).only()?;
    (!places.is_subset(column.cells())).then_some(column)
}

fn with_links(
    position: &Candidates,
    digit: Digit,
    r#box: House,
    [near, far]: [House; 2],
) -> impl Iterator<Item = Deduction> {
    (position.places_in(digit, near) - r#box.cells()).iter().filter_map(move |first| {
        let house = first.house(far.kind());
        let second = position.places_in(digit, house).without(first).only()?;
        let target = (second.house(near.kind()).cells() & far.cells()) - r#box.cells();
        let link = Link { house, ends: [first, second] };
        Deduction::removing(
            CandidateSet::of_digit(digit, target),
            Method::EmptyRectangle,
            Proof::EmptyRectangle(EmptyRectangle { digit, r#box, near, far, link }),
            position,
        )
    })
}
