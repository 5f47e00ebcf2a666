//! Typing in a puzzle.

use crate::engine::sudoku::{Cell, Grid};
use crate::i18n::{Language, Text, exchange, sentences, sudoku};
use crate::session::sudoku::{Editor, Origin, Pen};
use crate::ui::app::use_app;
use crate::ui::sudoku::{Board, DigitKeys, Opening, focus_cell};
use crate::ui::widgets::{Button, live, text};
use leptos::prelude::*;
use std::rc::Rc;

const BOARD: &str = "editor-board";

fn verdict(language: Language, editor: &Editor) -> String {
    editor.verdict().map_or_else(
        || Text::EditorHelp.say(language).to_owned(),
        |checked| exchange::verdict(language, &checked),
    )
}

#[component]
pub fn PuzzleEditor() -> impl IntoView {
    let app = use_app();
    let editor = app.drafts.editor;
    // Keys move the focus, so the next cell speaks for itself. Buttons must say what they did.
    let edit = move |change: &dyn Fn(&mut Editor), by_button: bool| {
        let (language, before) = (app.language_now(), editor.get_untracked());
        change(&mut editor.write());
        let after = editor.get_untracked();
        let news = Some(verdict(language, &after))
            .filter(|news| *news != verdict(language, &before))
            .unwrap_or_default();
        let cell = before.cursor.min(after.cursor);
        let written = if by_button {
            sudoku::cell(language, cell, &after.view()[cell]) + "."
        } else {
            String::new()
        };
        if by_button || !news.is_empty() {
            app.announce(sentences(&[&written, &news]));
        }
    };
    let on_key = move |key| {
        let is_taken = editor.get_untracked().press(key);
        if is_taken {
            edit(&|editor| _ = editor.press(key), false);
            focus_cell(BOARD, editor.get_untracked().cursor);
        }
        is_taken
    };
    let select = move |cell: Cell| editor.write().cursor = cell;
    let play = move || match editor.get_untracked().verdict() {
        Some(Ok(puzzle)) => {
            editor.set(Editor::default());
            app.sudoku.open(Opening::new(puzzle, Origin::Imported), app);
        }
        _ => app.announce(verdict(app.language_now(), &editor.get_untracked())),
    };
    view! {
        <div class="desk">
            <Board
                id=BOARD
                label=Text::EditorBoard
                view=Memo::new(move |_| editor.get().view())
                on_select=Box::new(select)
                on_activate=Box::new(select)
                on_key=Box::new(on_key)
            />
        </div>
        <DigitKeys on_press=Rc::new(move |digit| edit(&|editor| editor.write(Pen::Digit(digit)), true)) />
        <div class="buttons even">
            <Button label=Text::Blank on_press=move || edit(&|editor| editor.write(Pen::Eraser), true) />
            <Button label=Text::Backspace on_press=move || edit(&Editor::backspace, true) />
            <Button label=Text::StartOver on_press=move || edit(&|editor| *editor = Editor::new(Grid::EMPTY), true) />
        </div>
        <p class="outcome">{text(move |language| verdict(language, &editor.get()))}</p>
        <Button
            label=Text::PlayThis
            class="primary"
            unavailable=live(move || !matches!(editor.get().verdict(), Some(Ok(_))))
            on_press=play
        />
    }
}
