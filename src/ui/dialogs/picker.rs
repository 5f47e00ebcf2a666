//! Two short cuts for touch screen readers: a digit picker, and going straight to a cell.

use crate::engine::sudoku::{Cell, Digit};
use crate::i18n::Text;
use crate::platform::{dom, tasks};
use crate::session::sudoku::{Action, Desk, Pen};
use crate::ui::app::use_app;
use crate::ui::sudoku::DigitKeys;
use crate::ui::widgets::{Button, live, text};
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::HtmlSelectElement;

#[component]
pub fn DigitPicker() -> impl IntoView {
    let app = use_app();
    let write = move |pen: Pen| {
        // Notes usually come several at a time.
        if pen == Pen::Eraser || app.sudoku.with_desk_now(Desk::notes_mode) != Some(true) {
            app.close_dialog();
        }
        app.sudoku.act(Action::Write(pen), app);
    };
    view! {
        <div class="picker first">
            <DigitKeys on_press=Rc::new(move |digit| write(Pen::Digit(digit))) />
        </div>
        <div class="buttons">
            <Button label=Text::Erase on_press=move || write(Pen::Eraser) />
            <Button
                label=Text::Notes
                pressed=live(move || app.sudoku.with_desk(Desk::notes_mode) == Some(true))
                on_press=move || app.sudoku.act(Action::ToggleNotesMode, app)
            />
        </div>
    }
}

#[component]
pub fn GoTo() -> impl IntoView {
    let app = use_app();
    let from = app.sudoku.with_desk_now(Desk::selected).flatten().unwrap_or_default();
    let number_list = |label: Text, id: &'static str, chosen: usize| {
        let option = |digit: Digit| {
            format!(
                "<option{}>{digit}</option>",
                if digit.index() + 1 == chosen { " selected" } else { "" }
            )
        };
        let options: String = Digit::all().map(option).collect();
        view! {
            <div class="field">
                <label for=id>{text(label)}</label>
                <select id=id inner_html=options></select>
            </div>
        }
    };
    let chosen = |selector| {
        dom::find(selector).map_or(0, |list| {
            list.unchecked_into::<HtmlSelectElement>().selected_index() as usize + 1
        })
    };
    let go = move || {
        let cell = Cell::at(chosen("#go-row"), chosen("#go-column")).unwrap_or(from);
        app.close_dialog();
        // Closing returns the focus to the old cell, which selects it, so this must come after.
        tasks::after_render(move || {
            app.sudoku.act(Action::Select(cell), app);
            app.sudoku.focus_selection();
        });
    };
    view! {
        <div class="buttons first">
            {number_list(Text::RowLabel, "go-row", from.row().number())}
            {number_list(Text::ColumnLabel, "go-column", from.column().number())}
            <Button label=Text::Go class="primary" on_press=go />
        </div>
    }
}
