//! The page: the board, with its controls and its guide.

use super::address::{LinkReader, follow_address};
use super::annotations::{ANNOTATIONS, cites_lines};
use super::buttons::when;
use super::controls::{Extras, NewPuzzle, Tools};
use super::in_view::{keep_in_view, room_for_hint};
use super::input::Input;
use super::keypad::Keypad;
use super::message::Message;
use super::state::use_sudoku;
use super::timer::Timer;
use super::toolbox::TOOLBOX;
use crate::i18n::{Language, Text, names};
use crate::route::Page;
use crate::say;
use crate::session::settings::Switch;
use crate::session::sudoku::{Action, BoardView, Game, Origin};
use crate::ui::board::{Board, Diagram};
use crate::ui::shell::*;
use crate::ui::widgets::{Button, icons};
use leptos::prelude::*;

#[component]
pub fn SudokuPage(link_reader: Part<LinkReader>) -> impl IntoView {
    let (sudoku, input) = (use_sudoku(), Input::default());
    let preferences = use_preferences();
    let is_ready = follow_address(link_reader);
    listen_for_keys(
        move || input.board.has_focus(),
        move |key| is_ready.get_untracked() && input.press(key),
    );
    use_focus().set_board_refuge(move || input.focus_selection());

    let (session, message, stage) = (NodeRef::new(), NodeRef::new(), room_for_hint());
    keep_in_view(session, message, stage);
    let is_hinted = move || stage.get().is_some();
    let is_reasoning = move || stage.get().is_some_and(|stage| stage > 0);
    on_change(move || stage.track(), move || input.wants_keypad.set(false));

    let is_paused = Memo::new(move |_| is_ready.get() && sudoku.is(|session| session.game().is_paused()));
    let is_solved = move || is_ready.get() && sudoku.is(|session| session.game().ending().is_some());
    let has_more_tools = move || preferences.is_on(Switch::MoreTools);
    let level = words(move |language| {
        let label =
            sudoku.with_session(|session| label(language, session.game())).filter(|_| is_ready.get());
        label.unwrap_or_else(|| Text::Loading.say(language).to_owned())
    });
    view! {
        <div class="game" class:pending=move || !is_ready.get() class:finished=is_solved class:more-tools=has_more_tools>
            <div class="status">
                <p class="level">{level}</p>
                <Timer has_board=is_ready />
                <Button
                    label=t(Text::Pause)
                    icon=icons::PAUSE
                    class="bare"
                    pressed=is_paused
                    on_press=move || sudoku.act(Action::TogglePause)
                />
            </div>
            <div class="desk" node_ref=session class:paused=is_paused class:solved=is_solved class:gathering=when(|session| session.selection().is_selecting_several())>
                <InTurn><GameBoard input is_ready /></InTurn>
            </div>
            <div class="panel" class:hinted=is_hinted class:reasoning=is_reasoning class:answering=input.wants_keypad>
                <div class="controls" node_ref=input.controls>
                    <InTurn><Tools wants_keypad=input.wants_keypad /></InTurn>
                    <InTurn><Keypad /></InTurn>
                    <Show when=has_more_tools><Deferred part=TOOLBOX /></Show>
                </div>
                <InTurn><Message node_ref=message /><NewPuzzle /></InTurn>
            </div>
            <InTurn><Extras /></InTurn>
        </div>
        <InTurn><Article page=Page::Sudoku /></InTurn>
    }
}

#[component]
fn GameBoard(input: Input, is_ready: ReadSignal<bool>) -> impl IntoView {
    let (sudoku, preferences) = (use_sudoku(), use_preferences());
    let board = Memo::new(move |_| {
        sudoku.with_session(|session| session.view(&preferences.get())).unwrap_or_default()
    });
    let has_hint = when(|session| session.hint().is_some());
    let blank = || view! { <Diagram board=BoardView::default() label=t(Text::Loading) /> };
    view! {
        <Show when=move || is_ready.get() fallback=blank>
            <Board
                handle=input.board
                id="board"
                label=Text::SudokuBoard
                board
                on_select=Callback::new(move |cell| sudoku.act(Action::Select(cell)))
                on_activate=Callback::new(move |cell| input.activate(cell))
                on_pick=Callback::new(move |pick| input.pick(pick))
            >
                <div class="over" aria-hidden="true">
                    <Show when=move || has_hint.get() || cites_lines(sudoku)><Deferred part=ANNOTATIONS /></Show>
                </div>
            </Board>
        </Show>
    }
}

/// A game's level, with its date if it is a daily and its givens if it came from elsewhere.
fn label(language: Language, game: &Game) -> String {
    let level = names::level(game.level()).say(language);
    let label = match game.origin {
        Origin::Generated => level.to_owned(),
        Origin::Daily(day) => {
            say!(language, DailyLabel, level, date = day_and_month(language, day))
        }
        Origin::Imported => {
            let givens = say!(language, Givens, count = game.puzzle().givens().filled().len());
            say!(language, ImportedLabel, level, givens)
        }
    };
    if game.round().is_replay() { say!(language, ReplayLabel, game = label) } else { label }
}
