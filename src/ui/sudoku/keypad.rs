//! Rows of digit keys.

use crate::engine::sudoku::Digit;
use crate::i18n::Text;
use crate::say;
use crate::session::settings::Switch;
use crate::session::sudoku::{Action, Desk, Pen};
use crate::ui::app::use_app;
use crate::ui::widgets::{Button, handler, live, text};
use leptos::prelude::*;
use std::rc::Rc;

/// The game's keypad, which also shows how many of each digit remain.
#[component]
pub fn Keypad() -> impl IntoView {
    let app = use_app();
    let sudoku = &app.sudoku;
    let key = |digit: Digit| {
        let remaining = move || sudoku.with_desk(|desk| desk.remaining(digit)).unwrap_or(9);
        let is_chosen = move || sudoku.with_desk(Desk::pen).flatten() == Some(Pen::Digit(digit));
        view! {
            <button
                type="button"
                aria-pressed=live(move || app.is_on(Switch::DigitFirst).then(|| if is_chosen() { "true" } else { "false" }))
                // Orca reads this in place of a one-character name, so it repeats the digit.
                title=text(move |language| say!(language, DigitsLeft, digit, count = remaining()))
                data-left=live(move || remaining().to_string())
                on:click=handler(move |_| sudoku.act(Action::Press(Pen::Digit(digit)), app))
            >
                {digit.to_string()}
                <span aria-hidden="true">{live(move || remaining().to_string())}</span>
            </button>
        }
        .into_any()
    };
    let class = live(|| {
        if sudoku.with_desk(Desk::notes_mode) == Some(true) { "keypad noting" } else { "keypad" }
    });
    view! {
        <div class=class role="group" aria-label=text(Text::Keypad)>{Digit::all().map(key).collect::<Vec<_>>()}</div>
    }
}

/// Nine plain keys, for the editor, the picker and practice.
#[component]
pub fn DigitKeys(on_press: Rc<dyn Fn(Digit)>) -> impl IntoView {
    let key = |digit: Digit| {
        let on_press = on_press.clone();
        view! { <Button label=move |_| digit.to_string() on_press=move || on_press(digit) /> }
            .into_any()
    };
    view! {
        <div class="keypad" role="group" aria-label=text(Text::Keypad)>{Digit::all().map(key).collect::<Vec<_>>()}</div>
    }
}
