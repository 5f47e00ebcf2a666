//! Unique and hidden rectangles.

use super::chains::either;
use super::patterns::{confined, limited, nodes};
use super::statement::Statement;
use super::writer::PageWriter;
use crate::engine::sudoku::explain::{Escape, Rectangle, Strength};
use crate::engine::sudoku::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};

pub(super) fn tell(writer: &mut PageWriter, rectangle: Rectangle) {
    let Rectangle { corners, digits, escape } = rectangle;
    writer.say_of(corners, Statement::Rectangle(corners));
    writer.say(Statement::Swappable(digits));
    match escape {
        Escape::Corner(cell) => writer.say_of(CellSet::of(cell), Statement::OnlyCorner(cell)),
        Escape::Digit { roof, extra } => {
            roof_takes(writer, roof, digits);
            either(writer, nodes(extra, roof));
        }
        Escape::Subset { roof, house, cells, digits: used } => {
            roof_takes(writer, roof, digits);
            writer.say_of(house.cells(), Statement::RoofSubset { cells, digits: used, house });
        }
        Escape::Locked { roof, house, locked } => {
            let [one, other] = nodes(locked, roof);
            writer.show_candidates(house.cells());
            writer.link(one, other, Strength::Strong);
            confined(writer, locked, house);
            let other = other_than(locked, digits);
            writer.say_of(CellSet::from_iter(roof), Statement::RoofLocked { locked, other });
        }
        Escape::Hidden { pivot, target, locked } => {
            hidden(writer, corners, [pivot, target], [locked, other_than(locked, digits)]);
        }
    }
}

fn roof_takes(writer: &mut PageWriter, roof: [Cell; 2], digits: [Digit; 2]) {
    let [one, other] = roof.map(|cell| writer.position.options(cell));
    let (roof, extras) = (CellSet::from_iter(roof), (one | other) - DigitSet::from_iter(digits));
    writer.say_of(roof, Statement::RoofTakes { roof, extras });
}

fn hidden(
    writer: &mut PageWriter,
    corners: CellSet,
    [pivot, target]: [Cell; 2],
    [locked, other]: [Digit; 2],
) {
    limited(writer, pivot);
    let beside = corners.without(pivot).without(target);
    let lines = target.row().cells() | target.column().cells();
    let ousted = Candidate { cell: target, digit: locked };
    for cell in beside {
        writer.link(ousted, Candidate { cell, digit: locked }, Strength::Strong);
    }
    writer.show_candidates(lines);
    writer.say_of(lines, Statement::KeepsToRectangle { digit: locked, corner: target });
    let swappable =
        CandidateSet::of_digit(locked, beside) | CandidateSet::of_digit(other, corners - beside);
    writer.suppose(swappable, CandidateSet::from_iter([ousted]));
    writer.say_of(corners, Statement::HiddenRectangle { target, pivot, locked, other });
}

fn other_than(digit: Digit, [first, second]: [Digit; 2]) -> Digit {
    if digit == first { second } else { first }
}
