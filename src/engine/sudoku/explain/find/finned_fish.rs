//! Finned and sashimi fish: a fish but for some extra places in one box.

use super::subsets::each_choice;
use crate::engine::sudoku::HouseKind::{self, Column, Row};
use crate::engine::sudoku::explain::{Deduction, FinnedFish, Method, Proof};
use crate::engine::sudoku::{CandidateSet, Candidates, CellSet, Digit, HouseSet};

/// Of the three lines across the fins' box, one must be a cover.
const MOST_FIN_LINES: usize = 2;

pub fn all(position: &Candidates) -> Vec<Deduction> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        for (base_kind, cover_kind) in [(Row, Column), (Column, Row)] {
            let lines: Vec<_> = (base_kind.houses().iter())
                .map(|base| (base, position.places_in(digit, base)))
                .filter(|(_, places)| places.len() >= 2)
                .map(|(base, places)| {
                    (HouseSet::of(base), HouseSet::touched_by(places, cover_kind))
                })
                .collect();
            // A larger fish has a smaller one in the lines that it does not cover, which removes the same.
            let largest = lines.len() / 2;
            each_choice(&lines, largest, &mut |bases, crossed: HouseSet, size| {
                if size >= 2 && (size + 1..=size + MOST_FIN_LINES).contains(&crossed.len()) {
                    found.extend(with_fins(position, digit, bases, crossed, cover_kind));
                }
                crossed.len() <= largest + MOST_FIN_LINES
            });
        }
    }
    found
}

/// Each way to leave so many of the `crossed` lines to fins that the rest cover the bases.
fn with_fins(
    position: &Candidates,
    digit: Digit,
    bases: HouseSet,
    crossed: HouseSet,
    cover_kind: HouseKind,
) -> Vec<Deduction> {
    let places = position.places(digit) & bases.cells();
    let mut found = Vec::new();
    for r#box in HouseKind::Box.houses() {
        let within = places & r#box.cells();
        let targets = position.places_in(digit, r#box) - within;
        if within.is_empty() || targets.is_empty() {
            continue;
        }
        let spare: HouseSet = (HouseSet::touched_by(within, cover_kind).iter())
            .filter(|line| (places & line.cells()).is_subset(within))
            .collect();
        let fin_lines = crossed.len() - bases.len();
        if spare.len() < fin_lines {
            continue;
        }
        let spare: Vec<_> = spare.iter().map(|line| (HouseSet::of(line), line.cells())).collect();
        each_choice(&spare, fin_lines, &mut |lines, cells: CellSet, count| {
            if count == fin_lines {
                let (covers, fins) = (crossed - lines, places & cells);
                let is_sashimi =
                    bases.iter().any(|base| ((places - fins) & base.cells()).len() < 2);
                found.extend(Deduction::removing(
                    CandidateSet::of_digit(digit, targets & covers.cells()),
                    Method::FinnedFish,
                    Proof::FinnedFish(FinnedFish { digit, bases, covers, fins, is_sashimi }),
                    position,
                ));
            }
            true
        });
    }
    found
}
