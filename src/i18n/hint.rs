//! The game's hint in words, and how hard its puzzle is.

use super::{Language, Text, names, pages, sentences};
use crate::engine::sudoku::explain::{Method, Rating};
use crate::say;
use crate::session::sudoku::{Direction, Hint};

/// What the hint says at its present page.
pub fn text(language: Language, hint: &Hint) -> String {
    match hint {
        Hint::Mistake(wrong) => {
            say!(
                language,
                HintMistake,
                digit = wrong.digit,
                cell = names::cell(language, wrong.cell)
            )
        }
        Hint::LostNote(lost) => {
            say!(language, HintLostCandidate, cell = names::cell(language, lost.cell))
        }
        _ => hint.page().map_or("", |page| page.text(language)).to_owned(),
    }
}

/// "Step 2 of 5", for a reasoning of several pages.
pub fn counter(language: Language, hint: &Hint) -> Option<String> {
    hint.place().map(|(index, total)| pages::counter(language, index, total))
}

/// What to do next. A mistake's own text says it, and the middle of a long reasoning needs none.
pub fn next_press(hint: &Hint) -> Option<Text> {
    match hint {
        Hint::Nudge(_) => Some(Text::PressForReasoning),
        Hint::Reasoning(..) if hint.turned(Direction::Next).is_none() => Some(Text::PressToApply),
        Hint::Reasoning(_, 0) => Some(Text::PressForNextPage),
        _ => None,
    }
}

/// The whole of it, for a player who listens.
pub fn spoken(language: Language, hint: &Hint) -> String {
    let counter = counter(language, hint).map(|counter| counter + ".").unwrap_or_default();
    let next_press = next_press(hint).map_or("", |text| text.say(language));
    sentences(&[&counter, &text(language, hint), next_press])
}

pub fn rating(language: Language, rating: Rating, hardest: Method) -> String {
    let (whole, tenths) = (rating.tenths() / 10, rating.tenths() % 10);
    say!(language, PuzzleRating, whole, tenths, technique = names::method(language, hardest))
}
