//! The reserved space under the keypad: hints, results and the finish.

use super::buttons::when;
use super::hint::HINT_PANEL;
use super::offer::{OFFER, current_offer};
use super::state::{Status, use_sudoku};
use crate::i18n::{Language, Text, sentences, sudoku};
use crate::session::settings::Switch;
use crate::session::sudoku::SudokuSession;
use crate::ui::shell::{Deferred, t, use_preferences, words};
use leptos::html::Div;
use leptos::prelude::*;

#[component]
pub fn Message(node_ref: NodeRef<Div>) -> impl IntoView {
    let (sudoku, preferences) = (use_sudoku(), use_preferences());
    let said = words(move |language| match sudoku.status.get() {
        Status::Report(report) => sudoku::report(language, &report),
        Status::Remark(remark) => {
            let result = sudoku.with_session(|session| sudoku::result(language, session.game())).flatten();
            sentences(&[&result.unwrap_or_default(), &remark.words.say(language)])
        }
        Status::Quiet => {
            let is_digit_first = preferences.is_on(Switch::DigitFirst);
            sudoku.with_session(|session| at_rest(language, session, is_digit_first)).unwrap_or_default()
        }
    });
    let has_offer = move || current_offer(sudoku).is_some();
    let has_hint = when(|session| session.hint().is_some());
    view! {
        <div class="message" class:hinting=has_hint tabindex="0" role="group" aria-label=t(Text::Messages) node_ref=node_ref>
            <p>{said}</p>
            <Show when=move || has_hint.get()><Deferred part=HINT_PANEL /></Show>
            <div class="offer"><Show when=has_offer><Deferred part=OFFER /></Show></div>
        </div>
    }
}

fn at_rest(language: Language, session: &SudokuSession, is_digit_first: bool) -> String {
    let game = session.game();
    let text = match (session.hint(), sudoku::result(language, game)) {
        (Some(_), _) => return String::new(),
        (_, Some(result)) => return result,
        _ if game.is_paused() => Text::Paused,
        _ if game.board().grid().blanks().is_empty() => Text::FullButWrong,
        _ if game.undoable() > 0 => return sudoku::summary(language, game),
        _ if is_digit_first => Text::ChooseDigitFirst,
        _ => Text::ChooseCell,
    };
    text.say(language).to_owned()
}
