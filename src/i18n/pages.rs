//! The pages of a step, in sentences that name their cells and digits and so work by ear alone.

use super::{Language, Text, inferences, names, sentences};
use crate::engine::sudoku::explain::Method;
use crate::engine::sudoku::{Candidate, CellSet, DigitSet, Effect, House, HouseKind, HouseSet};
use crate::say;
use crate::session::pages::{Look, Page, Statement, WordedPage};

/// A sentence or two.
pub fn page(language: Language, page: &Page) -> String {
    let statement = page.statement.as_ref().map(|said| statement(language, said));
    let conclusion = page.conclusion.map(|effect| conclusion(language, effect));
    sentences(&[&statement.unwrap_or_default(), &conclusion.unwrap_or_default()])
}

/// Several pages as one text.
pub fn joined(language: Language, pages: &[Page]) -> String {
    pages.iter().map(|each| page(language, each)).collect::<Vec<_>>().join(" ")
}

pub fn worded(unworded: &Page) -> WordedPage {
    WordedPage {
        texts: Language::ALL.map(|language| page(language, unworded)),
        drawing: unworded.drawing.clone(),
        cites_lines: unworded.cites_lines(),
    }
}

/// "Step 2 of 5", for the page at `index`.
pub fn counter(language: Language, index: usize, total: usize) -> String {
    say!(language, ExampleStep, number = index + 1, total)
}

fn conclusion(language: Language, effect: Effect) -> String {
    match effect {
        Effect::Place(Candidate { cell, digit }) => {
            say!(language, SoPlace, digit, cell = names::cell(language, cell))
        }
        Effect::Remove(removed) => {
            say!(language, SoRemove, removals = names::removals(language, &removed))
        }
    }
}

fn nudge(language: Language, method: Method, look: Look) -> String {
    let technique = names::method(language, method);
    match look {
        Look::OnePlace(house) => {
            say!(language, NudgeHiddenSingle, technique, house = names::house(language, house))
        }
        Look::OneDigit(house) => {
            say!(language, NudgeNakedSingle, technique, house = names::house(language, house))
        }
        Look::Digit(digit, houses) => {
            say!(language, NudgeDigit, technique, digit, houses = names::houses(language, houses))
        }
        Look::Houses(houses) => {
            say!(language, NudgeCandidates, technique, place = names::houses(language, houses))
        }
        Look::Cells(cells) => {
            say!(language, NudgeCandidates, technique, place = names::cells(language, cells))
        }
        Look::Start(node) => {
            let cells = names::cells(language, node.cells);
            say!(language, NudgeStart, technique, digit = node.digit, cells)
        }
        Look::Trial(Candidate { cell, digit }) => {
            say!(language, NudgeTrial, technique, digit, cell = names::cell(language, cell))
        }
    }
}

fn statement(language: Language, statement: &Statement) -> String {
    use Statement as S;
    let cell = |cell| names::cell(language, cell);
    let cells = |cells| names::cells(language, cells);
    let digits = |digits| names::digits(language, digits);
    let house = |house| names::house(language, house);
    let houses = |houses| names::houses(language, houses);
    match *statement {
        S::Nudge(method, look) => nudge(language, method, look),

        S::EachDigitOnce(of) => match of.kind() {
            HouseKind::Row => say!(language, TellEachRow, house = house(of)),
            HouseKind::Column => say!(language, TellEachColumn, house = house(of)),
            HouseKind::Box => say!(language, TellEachBox, house = house(of)),
        },
        S::WhichCandidates(of) => say!(language, TellWhichCandidates, cell = cell(of)),
        S::Holds { house: of, digits: held } => {
            say!(language, TellHolds, house = house(of), digits = digits(held))
        }
        S::CandidatesAre { cell: of, digits: left } => {
            say!(language, TellCandidatesAre, cell = cell(of), digits = digits(left))
        }

        S::LastCell { house: of, digit } => say!(language, WhyLastCell, house = house(of), digit),
        S::Blocked { house: of, digit, by } => {
            say!(language, TellBlocked, house = house(of), digit, houses = houses(by))
        }
        S::LastPlace { house: of, digit } => {
            say!(language, TellLastPlace, house = house(of), digit)
        }
        S::Surrounded { cell: of, digits: seen } => {
            say!(language, TellSurrounded, cell = cell(of), digits = digits(seen))
        }
        S::LastCandidate { cell: of, removed } => {
            say!(language, TellLastCandidate, cell = cell(of), digits = digits(removed))
        }

        S::Confined { house, digits, cells } => confined(language, house, digits, cells),
        S::Limited { cells: these, digits: held } if these.len() == 1 => {
            say!(
                language,
                TellCellIs,
                cell = cells(these),
                digits = names::any_digit(language, held)
            )
        }
        S::Limited { cells: these, digits: held } => {
            say!(language, TellCellsHold, cells = cells(these), digits = digits(held))
        }
        S::Covered { digit, bases, covers, fins } => {
            let (bases, covers) = (houses(bases), houses(covers));
            if fins.is_empty() {
                say!(language, TellCovered, digit, bases, covers)
            } else {
                say!(language, TellCoveredButFin, digit, bases, covers, fins = cells(fins))
            }
        }

        S::Intersection { digit, base, cover } if cover.kind() == HouseKind::Row => {
            say!(language, TellIntersectionInRow, digit, base = house(base), cover = house(cover))
        }
        S::Intersection { digit, base, cover } => {
            say!(language, TellIntersection, digit, base = house(base), cover = house(cover))
        }
        S::NakedSubset { house: of, size } => {
            say!(language, TellNakedSubset, house = house(of), size)
        }
        S::HiddenSubset { size } => say!(language, TellHiddenSubset, size),
        S::Fish { digit, bases, covers } => {
            say!(language, TellFish, digit, bases = houses(bases), covers = houses(covers))
        }
        S::WithoutFin { digit, bases, covers } => {
            say!(language, TellWithoutFin, digit, bases = houses(bases), covers = houses(covers))
        }
        S::WithFin(digit) => say!(language, TellWithFin, digit),
        S::Triggers { trigger: Candidate { cell: from, digit: trigger }, wing, digit } => {
            say!(language, TellTriggers, cell = cell(from), trigger, wing = cell(wing), digit)
        }
        S::OneOfThree(digit) => say!(language, TellOneOfThree, digit),
        S::TurnsCorner { digit, end, r#box, near, far } => {
            let [house, near, far] = [r#box, near, far].map(house);
            say!(language, TellTurnsCorner, digit, cell = cell(end), house, near, far)
        }
        S::OtherEnd { digit, end, targets } => {
            say!(language, TellOtherEnd, digit, cell = cell(end), targets = cells(targets))
        }

        S::Rectangle(corners) => {
            let [rows, columns] = [HouseKind::Row, HouseKind::Column]
                .map(|kind| houses(HouseSet::touched_by(corners, kind)));
            say!(language, TellRectangle, rows, columns)
        }
        S::Swappable([x, y]) => say!(language, TellSwappable, x, y),
        S::OnlyCorner(corner) => say!(language, TellOnlyCorner, cell = cell(corner)),
        S::RoofTakes { roof, extras } => {
            let digits = names::any_digit(language, extras);
            say!(language, TellRoofTakes, cells = cells(roof), digits)
        }
        S::RoofSubset { cells: others, digits: used, house: of } => {
            let (cells, digits) = (cells(others), digits(used));
            say!(language, TellRoofSubset, cells, digits, house = house(of))
        }
        S::RoofLocked { locked, other } => say!(language, TellRoofLocked, locked, other),
        S::KeepsToRectangle { digit, corner } => {
            let (row, column) = (house(corner.row()), house(corner.column()));
            say!(language, TellKeepsToRectangle, digit, row, column)
        }
        S::HiddenRectangle { target, pivot, locked, other } => {
            let (target, pivot) = (cell(target), cell(pivot));
            say!(language, TellHiddenRectangle, target, pivot, locked, other)
        }
        S::AlmostGrave(extra) => {
            say!(language, TellAlmostGrave, cell = cell(extra.cell), digit = extra.digit)
        }
        S::Grave(extra) => say!(language, TellGrave, cell = cell(extra.cell), digit = extra.digit),

        S::Link(link) => inferences::link(language, link),
        S::Either(ends) => inferences::either(language, ends),
        S::Loop => Text::TellLoop.say(language).to_owned(),

        S::FirstSet(set) => {
            say!(language, TellFirstSet, cells = cells(set.cells), digits = digits(set.digits))
        }
        S::SecondSet(set) => {
            say!(language, TellSecondSet, cells = cells(set.cells), digits = digits(set.digits))
        }
        S::AlmostLocked => Text::TellAlmostLocked.say(language).to_owned(),
        S::Restricted(digit) => say!(language, TellRestricted, digit),
        S::InEitherSet(digit) => say!(language, TellInEitherSet, digit),
        S::DoublyLinked(both) => say!(language, TellDoublyLinked, digits = digits(both)),

        S::Suppose { candidate, is_nested } => inferences::suppose(language, candidate, is_nested),
        S::Forced { candidate, rule, ref causes } => {
            inferences::forced(language, candidate, rule, causes)
        }
        S::Contradiction { rule, ref causes } => inferences::contradiction(language, rule, causes),
        S::Refuted { candidate, is_nested } => inferences::refuted(language, candidate, is_nested),
    }
}

fn confined(language: Language, house: House, digits: DigitSet, cells: CellSet) -> String {
    let (is_one, digits) = (digits.len() == 1, names::digits(language, digits));
    // Within a line, naming the crossing lines is enough.
    let across = match house.kind() {
        HouseKind::Row => Some(HouseKind::Column),
        HouseKind::Column => Some(HouseKind::Row),
        HouseKind::Box => None,
    };
    let places = across.map_or_else(
        || names::cells(language, cells),
        |kind| names::houses(language, HouseSet::touched_by(cells, kind)),
    );
    let name = names::house(language, house);
    // Swedish is "on" a row but "in" a column or a box.
    match (house.kind(), is_one) {
        (HouseKind::Row, true) => say!(language, TellDigitInRow, house = name, digits, places),
        (HouseKind::Row, false) => say!(language, TellDigitsInRow, house = name, digits, places),
        (_, true) => say!(language, TellDigitIn, house = name, digits, places),
        (_, false) => say!(language, TellDigitsIn, house = name, digits, places),
    }
}
