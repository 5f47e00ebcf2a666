//! Unique and hidden rectangles.

use super::chains::either;
use super::patterns::{confined, limited, nodes};
use super::script::Script;
use super::statement::Statement;
use crate::engine::sudoku::explain::{Escape, Rectangle, Strength};
use crate::engine::sudoku::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};

pub(super) fn tell(script: &mut Script, rectangle: Rectangle) {
    let Rectangle { corners, digits, escape } = rectangle;
    script.say_of(corners, Statement::Rectangle(corners));
    script.say(Statement::Swappable(digits));
    match escape {
        Escape::Corner(cell) => script.say_of(CellSet::of(cell), Statement::OnlyCorner(cell)),
        Escape::Digit { roof, extra } => {
            roof_takes(script, roof, digits);
            either(script, nodes(extra, roof));
        }
        Escape::Subset { roof, house, cells, digits: used } => {
            roof_takes(script, roof, digits);
            script.say_of(house.cells(), Statement::RoofSubset { cells, digits: used, house });
        }
        Escape::Locked { roof, house, locked } => {
            let [one, other] = nodes(locked, roof);
            script.show_candidates(house.cells());
            script.link(one, other, Strength::Strong);
            confined(script, locked, house);
            let other = other_than(locked, digits);
            script.say_of(CellSet::from_iter(roof), Statement::RoofLocked { locked, other });
        }
        Escape::Hidden { pivot, target, locked } => {
            hidden(script, corners, [pivot, target], [locked, other_than(locked, digits)]);
        }
    }
}

fn roof_takes(script: &mut Script, roof: [Cell; 2], digits: [Digit; 2]) {
    let [one, other] = roof.map(|cell| script.position.options(cell));
    let (roof, extras) = (CellSet::from_iter(roof), (one | other) - DigitSet::from_iter(digits));
    script.say_of(roof, Statement::RoofTakes { roof, extras });
}

fn hidden(
    script: &mut Script,
    corners: CellSet,
    [pivot, target]: [Cell; 2],
    [locked, other]: [Digit; 2],
) {
    limited(script, pivot);
    let beside = corners.without(pivot).without(target);
    let lines = target.row().cells() | target.column().cells();
    let ousted = Candidate { cell: target, digit: locked };
    for cell in beside {
        script.link(ousted, Candidate { cell, digit: locked }, Strength::Strong);
    }
    script.show_candidates(lines);
    script.say_of(lines, Statement::KeepsToRectangle { digit: locked, corner: target });
    let swappable =
        CandidateSet::of_digit(locked, beside) | CandidateSet::of_digit(other, corners - beside);
    script.suppose(swappable, CandidateSet::from_iter([ousted]));
    script.say_of(corners, Statement::HiddenRectangle { target, pivot, locked, other });
}

fn other_than(digit: Digit, [first, second]: [Digit; 2]) -> Digit {
    if digit == first { second } else { first }
}
