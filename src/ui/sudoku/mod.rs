//! The sudoku page, and the board that the editor and the lessons borrow.

mod board;
mod clock;
mod controls;
mod keypad;
mod message;
mod opening;
mod state;

pub use board::{Board, focus_cell};
pub use keypad::DigitKeys;
pub use opening::{Opening, today};
pub use state::Sudoku;

use super::app::use_app;
use super::article::Article;
use super::widgets::{Button, live, text};
use crate::i18n::{Language, Text, exchange, names};
use crate::markup::icons;
use crate::platform;
use crate::route::Page;
use crate::say;
use crate::session::day::Day;
use crate::session::settings::Switch;
use crate::session::sudoku::{Action, Game, Origin};
use controls::{Extras, NewPuzzle, Tools};
use keypad::Keypad;
use leptos::prelude::*;
use message::Message;

/// The id of the game's board.
const BOARD: &str = "board";

#[component]
pub fn SudokuPage() -> impl IntoView {
    let app = use_app();
    let sudoku = &app.sudoku;
    let board = Memo::new(move |_| {
        sudoku.with_desk(|desk| desk.view(&app.settings.get())).unwrap_or_default()
    });
    let is_paused = || sudoku.with_desk(|desk| desk.game().paused).unwrap_or(false);
    let is_solved = || sudoku.with_desk(|desk| desk.game().sheet().is_solved()).unwrap_or(false);
    let level =
        text(|language| sudoku.with_desk(|desk| label(language, desk.game())).unwrap_or_default());
    let toggle_pause = move || sudoku.act(Action::TogglePause, app);
    view! {
        <div class="game">
            <div class="status">
                <p class="level">{level}</p>
                <p role="timer" aria-label=text(Text::Time) hidden=live(move || !app.is_on(Switch::ShowTimer))>
                    {live(|| sudoku.clock.shown())}
                </p>
                <Button label=Text::Pause icon=icons::PAUSE class="bare" pressed=live(is_paused) on_press=toggle_pause />
            </div>
            <div class=live(move || if is_paused() { "desk paused" } else if is_solved() { "desk solved" } else { "desk" })>
                <Board
                    id=BOARD
                    label=Text::SudokuBoard
                    view=board
                    on_select=Box::new(move |cell| sudoku.act(Action::Select(cell), app))
                    on_activate=Box::new(move |cell| sudoku.activate(cell, app))
                />
            </div>
            <div class="panel">
                <Keypad />
                <Tools />
                <Message />
                <NewPuzzle />
            </div>
            <Extras />
        </div>
        <Article page=Page::Sudoku />
    }
}

/// A game's level, with its date if it is a daily and its rating if it came from elsewhere.
fn label(language: Language, game: &Game) -> String {
    let level = names::level(game.level()).say(language);
    match game.origin {
        Origin::Generated => level.to_owned(),
        Origin::Daily(day) => say!(language, DailyLabel, level, date = date(language, day)),
        Origin::Imported => exchange::rating(language, game.puzzle(), game.hardest_technique()),
    }
}

pub fn date(language: Language, Day(day): Day) -> String {
    let locale = if language == Language::English { "en-GB" } else { language.code() };
    platform::clock::day_and_month(day, locale)
}
