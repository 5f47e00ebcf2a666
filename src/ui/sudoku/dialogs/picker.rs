//! A short cut for touch screen readers: the digits, right where the focus is.

use crate::i18n::Text;
use crate::session::sudoku::{Action, Pen};
use crate::ui::board::DigitKeys;
use crate::ui::shell::{t, use_dialogs, use_focus};
use crate::ui::sudoku::state::use_sudoku;
use crate::ui::widgets::Button;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

#[component]
pub fn DigitPicker() -> impl IntoView {
    let (sudoku, dialogs, keys) = (use_sudoku(), use_dialogs(), NodeRef::<Div>::new());
    let write = move |pen: Pen| {
        // Notes usually come several at a time.
        if pen == Pen::Eraser || sudoku.game_now(|game| game.notes_mode) != Some(true) {
            dialogs.close();
        }
        sudoku.act(Action::Write(pen));
    };
    use_focus().on_arrival(move || {
        let first = keys.get_untracked().and_then(|keys| keys.first_element_child());
        _ = first.map(|key| key.unchecked_into::<HtmlElement>().focus());
    });
    view! {
        <div class="picker">
            <DigitKeys node_ref=keys on_press=Callback::new(move |digit| write(Pen::Digit(digit))) />
        </div>
        <div class="buttons">
            <Button label=t(Text::Erase) on_press=move || write(Pen::Eraser) />
            <Button
                label=t(Text::Notes)
                pressed=Signal::derive(move || sudoku.is(|desk| desk.game().notes_mode))
                on_press=move || sudoku.act(Action::ToggleNotesMode)
            />
        </div>
    }
}
