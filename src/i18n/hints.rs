//! A step, explained in sentences that name its cells and digits.

use super::{Language, Text, names, sentences};
use crate::engine::sudoku::practice::{Exercise, Mistake};
use crate::engine::sudoku::{Candidate, Candidates, Cell, Effect, HouseKind, Pattern, Step};
use crate::say;
use crate::session::sudoku::{Attempt, Practice, Stage};

/// What a worked example says at one of its stages.
pub fn stage(language: Language, example: &Exercise, stage: Stage) -> String {
    let Exercise { step, position } = example;
    match stage {
        Stage::Nudge => nudge(language, step),
        Stage::Pattern => evidence(language, step, position),
        Stage::Reasoning => reasoning(language, step, position),
    }
}

pub fn reasoning(language: Language, step: &Step, position: &Candidates) -> String {
    sentences(&[&evidence(language, step, position), &conclusion(language, step)])
}

pub fn nudge(language: Language, step: &Step) -> String {
    let technique = names::technique(language, step.technique);
    let houses = names::houses(language, step.pattern.houses());
    match step.pattern {
        Pattern::HiddenSingle { .. } => {
            say!(language, NudgeHiddenSingle, technique, house = houses)
        }
        Pattern::NakedSingle { candidate } => {
            let house = names::house(language, candidate.cell.house(HouseKind::Box));
            say!(language, NudgeNakedSingle, technique, house)
        }
        Pattern::Intersection { digit, .. }
        | Pattern::Fish { digit, .. }
        | Pattern::Chain { digit, .. } => {
            say!(language, NudgeDigit, technique, digit, houses)
        }
        Pattern::NakedSubset { .. } | Pattern::HiddenSubset { .. } => {
            say!(language, NudgeCandidates, technique, place = houses)
        }
        Pattern::Wing { .. } | Pattern::WWing { .. } => {
            say!(
                language,
                NudgeCandidates,
                technique,
                place = names::cells(language, step.pattern.where_to_look())
            )
        }
    }
}

fn conclusion(language: Language, step: &Step) -> String {
    match &step.effect {
        Effect::Place(Candidate { cell, digit }) => {
            say!(language, SoPlace, digit, cell = names::cell(language, *cell))
        }
        Effect::Remove(removed) => {
            say!(language, SoRemove, removals = names::removals(language, removed))
        }
    }
}

fn evidence(language: Language, step: &Step, position: &Candidates) -> String {
    let cell = |cell: Cell| names::cell(language, cell);
    let house = |house| names::house(language, house);
    let cells = names::cells(language, step.evidence.cells());
    let digits = names::digits(language, step.evidence.digits());
    let size = step.evidence.digits().len();
    match step.pattern {
        Pattern::HiddenSingle { house: place, candidate } => {
            hidden_single(language, step, position, house(place), candidate)
        }
        Pattern::NakedSingle { candidate } => {
            naked_single(language, step, position, candidate.cell)
        }
        Pattern::Intersection { digit, base, cover } => {
            say!(language, WhyIntersection, digit, cells, base = house(base), cover = house(cover))
        }
        Pattern::NakedSubset { house: place, .. } => {
            say!(language, WhyNakedSubset, house = house(place), cells, digits, size)
        }
        Pattern::HiddenSubset { house: place, .. } => {
            say!(language, WhyHiddenSubset, house = house(place), cells, digits, size)
        }
        Pattern::Fish { digit, bases, covers } => {
            say!(
                language,
                WhyFish,
                digit,
                bases = names::houses(language, bases),
                covers = names::houses(language, covers)
            )
        }
        Pattern::Chain { digit, links: [one, other], joint } => {
            let ([near, far], [other_near, other_far]) = (one.ends.map(cell), other.ends.map(cell));
            let [first, second, joint] = [one.house, other.house, joint].map(house);
            say!(language, WhyChain, digit, first, second, joint, near, far, other_near, other_far)
        }
        Pattern::Wing { digit, pivot, wings, triggers: [x, y], pivot_has_digit } => {
            let (pivot, [x_wing, y_wing]) = (cell(pivot), wings.map(cell));
            if pivot_has_digit {
                say!(language, WhyXyzWing, digit, pivot, x, y, x_wing, y_wing)
            } else {
                say!(language, WhyXyWing, digit, pivot, x, y, x_wing, y_wing)
            }
        }
        Pattern::WWing { digit, wings, linked, link } => {
            let ([wing, other_wing], [end, other_end]) = (wings.map(cell), link.ends.map(cell));
            say!(
                language,
                WhyWWing,
                digit,
                linked,
                wing,
                other_wing,
                end,
                other_end,
                house = house(link.house)
            )
        }
    }
}

fn hidden_single(
    language: Language,
    step: &Step,
    position: &Candidates,
    house: String,
    single: Candidate,
) -> String {
    let (digit, earlier) = (single.digit, step.removed_earlier(position));
    let blockers = step.pattern.blockers(position.grid());
    if !earlier.is_empty() {
        say!(
            language,
            WhyHiddenSingleLater,
            house,
            digit,
            cells = names::cells(language, earlier.cells())
        )
    } else if blockers.is_empty() {
        say!(language, WhyLastCell, house, digit)
    } else {
        say!(language, WhyHiddenSingle, house, digit, cells = names::cells(language, blockers))
    }
}

fn naked_single(language: Language, step: &Step, position: &Candidates, single: Cell) -> String {
    let (cell, earlier) = (names::cell(language, single), step.removed_earlier(position));
    let digits = names::digits(language, position.grid().digits_in(single.peers()));
    if earlier.is_empty() {
        say!(language, WhyNakedSingle, cell, digits)
    } else {
        say!(
            language,
            WhyNakedSingleLater,
            cell,
            digits,
            others = names::digits(language, earlier.digits())
        )
    }
}

/// The task, or the response to the player's last answer.
pub fn practice(language: Language, practice: &Practice) -> String {
    let exercise = practice.exercise();
    let explanation = || reasoning(language, &exercise.step, &exercise.position);
    match practice.attempt() {
        Attempt::Open if exercise.step.technique.is_single() => {
            Text::PracticePlace.say(language).to_owned()
        }
        Attempt::Open => Text::PracticeRemove.say(language).to_owned(),
        Attempt::NoSelection => Text::ChooseCell.say(language).to_owned(),
        Attempt::Right => sentences(&[Text::PracticeRight.say(language), &explanation()]),
        Attempt::Shown => explanation(),
        Attempt::Wrong(Candidate { cell, digit }, mistake) => {
            let cell = names::cell(language, cell);
            match mistake {
                Mistake::CellIsFilled => say!(language, PracticeFilled, cell),
                Mistake::NotACandidate => say!(language, PracticeNotCandidate, cell, digit),
                Mistake::WrongDigit => say!(language, PracticeWrongDigit, cell, digit),
                Mistake::RemovesSolution => say!(language, PracticeRemovesSolution, cell, digit),
                Mistake::OtherReasoning => say!(language, PracticeOtherReasoning, cell, digit),
            }
        }
    }
}
