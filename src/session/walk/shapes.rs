//! Finned fish, empty rectangles, the BUG and almost locked sets.

use super::patterns::{confined, nodes};
use super::script::Script;
use super::statement::Statement;
use crate::engine::sudoku::explain::{AlsXz, Bug, EmptyRectangle, FinnedFish, Node, Strength};
use crate::engine::sudoku::{CandidateSet, CellSet, Digit, HouseKind, HouseSet};

pub(super) fn finned_fish(script: &mut Script, fish: FinnedFish) {
    let FinnedFish { digit, bases, covers, fins, .. } = fish;
    let in_the_fins = CandidateSet::of_digit(digit, fins);
    script.say(Statement::Covered { digit, bases, covers, fins });
    script.suppose(CandidateSet::EMPTY, in_the_fins);
    script.say_of(covers.cells(), Statement::WithoutFin { digit, bases, covers });
    script.suppose(in_the_fins, CandidateSet::EMPTY);
    script.say_of(HouseSet::touched_by(fins, HouseKind::Box).cells(), Statement::WithFin(digit));
}

pub(super) fn empty_rectangle(script: &mut Script, shape: EmptyRectangle) {
    let EmptyRectangle { digit, r#box, near, far, link } = shape;
    let [first, second] = nodes(digit, link.ends);
    let places = script.position.places_in(digit, r#box);
    let [taken, left] =
        [places & near.cells(), places - near.cells()].map(|cells| Node { digit, cells });

    let (bases, covers) = (HouseSet::of(r#box), HouseSet::of(near).with(far));
    let cross = r#box.cells() & covers.cells();
    script.say_of(cross, Statement::Covered { digit, bases, covers, fins: CellSet::EMPTY });

    script.link(second, first, Strength::Strong);
    confined(script, digit, link.house);

    script.link(first, taken, Strength::Weak);
    script.link(taken, left, Strength::Strong);
    script.suppose(first.candidates() | left.candidates(), taken.candidates());
    let end = link.ends[0];
    script.say_of(covers.cells(), Statement::TurnsCorner { digit, end, r#box, near, far });

    script.suppose(second.candidates(), first.candidates());
    let (end, targets) = (link.ends[1], script.effect.candidates().cells());
    script.say_of(targets.with(end), Statement::OtherEnd { digit, end, targets });
}

pub(super) fn bug(script: &mut Script, Bug { candidate }: Bug) {
    script.show_candidates(CellSet::ALL);
    script.say_of(CellSet::of(candidate.cell), Statement::AlmostGrave(candidate));
    script.say(Statement::Grave(candidate));
}

pub(super) fn als_xz(script: &mut Script, AlsXz { sets: [first, second], restricted }: AlsXz) {
    let (position, both) = (script.position, first.cells | second.cells);
    let places = |digit: Digit| position.places(digit) & both;
    script.say_of(first.cells, Statement::FirstSet(first));
    script.say_of(second.cells, Statement::SecondSet(second));
    script.say_of(both, Statement::AlmostLocked);
    for digit in restricted {
        let [from, to] =
            [first, second].map(|set| Node { digit, cells: places(digit) & set.cells });
        script.link(from, to, Strength::Weak);
        script.say_of(places(digit), Statement::Restricted(digit));
    }
    if restricted.len() > 1 {
        return script.say_of(both, Statement::DoublyLinked(restricted));
    }
    for digit in script.effect.candidates().digits() {
        script.say_of(places(digit), Statement::InEitherSet(digit));
    }
}
