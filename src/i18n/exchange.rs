//! What the puzzle reader has to say.

use super::{Language, Text, names};
use crate::engine::sudoku::reader::{Cause, Fault, Refusal, Variant};
use crate::engine::sudoku::{Level, Puzzle, PuzzleError, Technique};
use crate::say;

pub fn refusal(refusal: Refusal) -> Text {
    match refusal {
        Refusal::TooLarge => Text::TooLarge,
        Refusal::TooManyPuzzles => Text::TooManyPuzzles,
        Refusal::NothingFound => Text::NothingFound,
    }
}

pub fn fault(language: Language, fault: Fault) -> String {
    let text = match fault {
        Fault::CellCount(count) => return say!(language, FaultCellCount, count),
        Fault::RowCount(rows) => return say!(language, FaultRowCount, rows),
        Fault::RowLength { row, cells } => {
            return say!(language, FaultRowLength, row, count = cells);
        }
        Fault::Unsound(PuzzleError::Repeat(repeat)) => {
            return say!(
                language,
                FaultRepeat,
                digit = repeat.digit,
                house = names::house(language, repeat.house)
            );
        }
        Fault::NotACell { row, column } => return say!(language, FaultNotACell, row, column),
        Fault::UnclearEdges => Text::FaultUnclearEdges,
        Fault::Complete => Text::FaultComplete,
        Fault::Unsound(PuzzleError::NoSolution) => Text::FaultNoSolution,
        Fault::Unsound(PuzzleError::ManySolutions) => Text::FaultManySolutions,
    };
    text.say(language).to_owned()
}

pub fn cause(language: Language, cause: &Cause) -> String {
    let text = match cause {
        Cause::Grid(grid) => return fault(language, *grid),
        Cause::Stray { row, column, symbol } => {
            return say!(language, CauseStray, row, column, symbol);
        }
        Cause::Damaged(tool) => return say!(language, CauseDamaged, tool = tool.name()),
        Cause::Unsupported(tool) => return say!(language, CauseUnsupported, tool = tool.name()),
        Cause::Variant(Variant::Size(size)) => return say!(language, CauseSize, size),
        Cause::Variant(Variant::Rule(rule)) => return say!(language, CauseRule, rule),
        Cause::Variant(Variant::Diagonals) => Text::CauseDiagonals,
        Cause::Variant(Variant::Cages) => Text::CauseCages,
        Cause::Variant(Variant::Regions) => Text::CauseRegions,
        Cause::Sukaku => Text::CauseSukaku,
        Cause::KeyOnly => Text::CauseKeyOnly,
        Cause::LongLine => Text::CauseLongLine,
    };
    text.say(language).to_owned()
}

/// "Easy, 17 givens, hardest technique: naked single". The level alone can mislead, for a puzzle
/// from elsewhere.
pub fn rating(language: Language, puzzle: &Puzzle, hardest: Option<Technique>) -> String {
    let level = names::level(hardest.map_or(Level::Beyond, Technique::level)).say(language);
    let needs = match hardest {
        Some(hardest) => {
            say!(language, NeedsTechnique, technique = names::technique(language, hardest))
        }
        None => Text::NeedsMore.say(language).to_owned(),
    };
    format!("{level}, {}, {needs}", say!(language, Givens, count = puzzle.givens().filled().len()))
}

/// The verdict on one grid from elsewhere.
pub fn verdict(language: Language, checked: &Result<Puzzle, Fault>) -> String {
    match checked {
        Ok(puzzle) => {
            say!(language, FoundOne, summary = rating(language, puzzle, puzzle.hardest_technique()))
        }
        Err(cause) => fault(language, *cause),
    }
}
