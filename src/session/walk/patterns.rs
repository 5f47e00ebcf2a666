//! The 18 techniques that decide the levels.

use super::script::Script;
use super::statement::Statement;
use super::{chains, singles};
use crate::engine::sudoku::explain::{Chain, ChainLink, Node, Rule, Strength};
use crate::engine::sudoku::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Link, Pattern,
};

/// Gives back what is to be said on the same page as the conclusion.
pub(super) fn tell(script: &mut Script, pattern: Pattern) -> Option<Statement> {
    match pattern {
        Pattern::HiddenSingle { house, candidate } => {
            return Some(singles::hidden(script, house, candidate));
        }
        Pattern::NakedSingle { candidate } => return Some(singles::naked(script, candidate)),
        Pattern::Intersection { digit, base, cover } => {
            confined(script, digit, base);
            script.say_of(cover.cells(), Statement::Intersection { digit, base, cover });
        }
        Pattern::NakedSubset { house, cells, digits } => {
            script.say_of(cells, Statement::Limited { cells, digits });
            script.say_of(house.cells(), Statement::NakedSubset { house, size: cells.len() });
        }
        Pattern::HiddenSubset { house, cells, digits } => {
            script.say(Statement::Confined { house, digits, cells });
            script.say_of(cells, Statement::HiddenSubset { size: cells.len() });
        }
        Pattern::Fish { digit, bases, covers } => {
            script.say(Statement::Covered { digit, bases, covers, fins: CellSet::EMPTY });
            script.say_of(covers.cells(), Statement::Fish { digit, bases, covers });
        }
        Pattern::Chain { digit, links, joint } => {
            chains::tell(script, &two_links(digit, links, joint));
        }
        Pattern::Wing { digit, pivot, wings, triggers, pivot_has_digit } => {
            limited(script, pivot);
            for (wing, trigger) in wings.into_iter().zip(triggers) {
                set_off(script, Candidate { cell: pivot, digit: trigger }, wing, digit);
            }
            if pivot_has_digit {
                script.suppose_nothing();
                script.say_of(CellSet::from_iter(wings).with(pivot), Statement::OneOfThree(digit));
            } else {
                chains::either(script, nodes(digit, wings));
            }
        }
        Pattern::WWing { digit, wings, linked, link } => {
            let [one, other] = nodes(linked, link.ends);
            script.link(one, other, Strength::Strong);
            confined(script, linked, link.house);
            for (wing, end) in wings.into_iter().zip(link.ends) {
                set_off(script, Candidate { cell: end, digit: linked }, wing, digit);
            }
            chains::either(script, nodes(digit, wings));
        }
    }
    None
}

pub(super) fn nodes(digit: Digit, cells: [Cell; 2]) -> [Node; 2] {
    cells.map(|cell| Candidate { cell, digit }.into())
}

/// Says where a digit can go in a house.
pub(super) fn confined(script: &mut Script, digit: Digit, house: House) {
    let (digits, cells) = (DigitSet::of(digit), script.position.places_in(digit, house));
    script.say_of(house.cells(), Statement::Confined { house, digits, cells });
}

/// Says what a cell can hold.
pub(super) fn limited(script: &mut Script, cell: Cell) {
    let (cells, digits) = (CellSet::of(cell), script.position.options(cell));
    script.say_of(cells, Statement::Limited { cells, digits });
}

/// One case of a wing: `trigger` takes a candidate from the wing, and leaves it `digit`.
fn set_off(script: &mut Script, trigger: Candidate, wing: Cell, digit: Digit) {
    let [lost, left] = [trigger.digit, digit].map(|digit| Candidate { cell: wing, digit });
    script.link(trigger, lost, Strength::Weak);
    script.link(lost, left, Strength::Strong);
    script.suppose(CandidateSet::from_iter([trigger, left]), CandidateSet::from_iter([lost]));
    let cells = CellSet::of(trigger.cell).with(wing);
    script.say_of(cells, Statement::Triggers { trigger, wing, digit });
}

/// A skyscraper or a kite, as the chain that it is.
fn two_links(digit: Digit, [first, second]: [Link; 2], joint: House) -> Chain {
    let ([near, far], [other_near, other_far]) =
        (nodes(digit, first.ends), nodes(digit, second.ends));
    let link = |from, to, strength, house| ChainLink {
        from,
        to,
        strength,
        rule: Rule::House(digit, house),
    };
    Chain {
        links: vec![
            link(far, near, Strength::Strong, first.house),
            link(near, other_near, Strength::Weak, joint),
            link(other_near, other_far, Strength::Strong, second.house),
        ],
    }
}
