//! The game's keypad, which also shows how many of each digit remain.

use super::state::use_sudoku;
use crate::engine::sudoku::Digit;
use crate::i18n::Text;
use crate::say;
use crate::session::settings::Switch;
use crate::session::sudoku::{Action, Pen};
use crate::ui::shell::{t, use_preferences, words};
use leptos::prelude::*;

#[component]
pub fn Keypad() -> impl IntoView {
    let sudoku = use_sudoku();
    view! {
        <div class="keypad" class:noting=move || sudoku.is(|desk| desk.game().notes_mode) role="group" aria-label=t(Text::Keypad)>
            {Digit::all().map(|digit| view! { <DigitKey digit /> }).collect_view()}
        </div>
    }
}

#[component]
fn DigitKey(digit: Digit) -> impl IntoView {
    let (sudoku, preferences) = (use_sudoku(), use_preferences());
    let remaining = Memo::new(move |_| sudoku.with_desk(|desk| desk.remaining(digit)).unwrap_or(9));
    let pressed = move || {
        if sudoku.is(|desk| desk.pen() == Some(Pen::Digit(digit))) { "true" } else { "false" }
    };
    view! {
        <button
            type="button"
            aria-pressed=move || preferences.is_on(Switch::DigitFirst).then(pressed)
            // Orca reads this in place of a one-character name, so it repeats the digit.
            title=words(move |language| say!(language, DigitsLeft, digit, count = remaining.get()))
            data-left=move || remaining.get().to_string()
            on:click=move |_| sudoku.act(Action::Press(Pen::Digit(digit)))
        >
            {digit.to_string()}
            <span aria-hidden="true">{move || remaining.get().to_string()}</span>
        </button>
    }
}
