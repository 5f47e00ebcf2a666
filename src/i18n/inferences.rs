//! The links of a chain and the inferences of a net, each as one plain sentence.

use super::{Language, Text, list, names};
use crate::engine::sudoku::Candidate;
use crate::engine::sudoku::explain::{ChainLink, Node, Rule, Strength};
use crate::say;

pub(super) fn link(
    language: Language,
    ChainLink { from, to, strength, rule }: ChainLink,
) -> String {
    match rule {
        Rule::Cell(cell) => {
            let (cell, from, to) = (names::cell(language, cell), from.digit, to.digit);
            match strength {
                Strength::Strong => say!(language, StrongInCell, cell, from, to),
                Strength::Weak => say!(language, WeakInCell, cell, from, to),
            }
        }
        Rule::House(digit, house) => {
            let house = names::house(language, house);
            let [from, to] = [from, to].map(|node| names::any_cell(language, node.cells));
            match strength {
                Strength::Strong => say!(language, StrongInHouse, digit, from, to, house),
                Strength::Weak => say!(language, WeakInHouse, digit, from, to, house),
            }
        }
    }
}

pub(super) fn either(language: Language, ends: [Node; 2]) -> String {
    let [x, y] = ends.map(|end| end.digit);
    let [first, last] = ends.map(|end| names::any_cell(language, end.cells));
    if ends[0] == ends[1] {
        say!(language, EitherWay, digit = x, cells = first)
    } else if x == y {
        say!(language, EitherPlace, digit = x, first, last)
    } else if ends[0].cells == ends[1].cells && ends[0].cells.len() == 1 {
        say!(language, EitherDigit, cell = first, x, y)
    } else {
        say!(language, EitherCandidate, x, first, y, last)
    }
}

pub(super) fn suppose(language: Language, supposed: Candidate, is_nested: bool) -> String {
    let (cell, digit) = (names::cell(language, supposed.cell), supposed.digit);
    if is_nested {
        say!(language, SupposeAlso, cell, digit)
    } else {
        say!(language, Suppose, cell, digit)
    }
}

pub(super) fn forced(
    language: Language,
    forced: Candidate,
    rule: Rule,
    by: &[Candidate],
) -> String {
    let (cell, digit) = (names::cell(language, forced.cell), forced.digit);
    let causes = causes(language, by);
    match rule.house().map(|house| names::house(language, house)) {
        None => say!(language, ForcedInCell, causes, cell, digit),
        Some(house) => say!(language, ForcedInHouse, causes, cell, digit, house),
    }
}

pub(super) fn contradiction(language: Language, rule: Rule, by: &[Candidate]) -> String {
    let causes = causes(language, by);
    match rule {
        Rule::Cell(cell) => say!(language, NoDigitLeft, causes, cell = names::cell(language, cell)),
        Rule::House(digit, house) => {
            say!(language, NoPlaceLeft, causes, digit, house = names::house(language, house))
        }
    }
}

pub(super) fn refuted(language: Language, supposed: Candidate, is_nested: bool) -> String {
    if is_nested {
        let cell = names::cell(language, supposed.cell);
        say!(language, RefutedInside, cell, digit = supposed.digit)
    } else {
        Text::Refuted.say(language).to_owned()
    }
}

/// "3 in row 2 column 1 and 5 in row 4 column 4".
fn causes(language: Language, causes: &[Candidate]) -> String {
    if causes.is_empty() {
        return Text::StepsSoFar.say(language).to_owned();
    }
    let name = |&Candidate { cell, digit }: &Candidate| {
        say!(language, DigitInCell, digit, cell = names::cell(language, cell))
    };
    list(language, &causes.iter().map(name).collect::<Vec<_>>())
}
