//! The board, its verdict and the way to play it.

use super::beside::PhotoBeside;
use super::judging::Judging;
use super::state::use_drafting;
use super::tools::{MoreTools, Tools};
use crate::engine::sudoku::{Cell, CellSet};
use crate::i18n::{Text, editor};
use crate::session::editor::{Action, Report, Verdict, board_view};
use crate::session::keys::Key;
use crate::ui::board::{Board, BoardHandle};
use crate::ui::exchange::hardest::AskHardest;
use crate::ui::exchange::play;
use crate::ui::shell::*;
use crate::ui::widgets::Button;
use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use web_sys::Element;

#[component]
pub fn PuzzleEditor() -> impl IntoView {
    let (drafting, handle, outcome) = (use_drafting(), BoardHandle::default(), Outcome::default());
    drafting.catch_up();
    let (announcer, locale) = (use_announcer(), use_locale());
    let judging = Judging::follow(drafting, outcome);
    let suspects =
        Memo::new(move |_| judging.latest.get().map_or(CellSet::EMPTY, Verdict::suspects));
    let board = Memo::new(move |_| board_view(&drafting.draft(), suspects.get()));
    let focus_cursor = move || handle.focus(drafting.draft_now().cursor());
    use_focus().on_arrival(focus_cursor);

    let act = Callback::new(move |action| {
        let report = drafting.act(action);
        // A cell that takes the focus speaks for itself.
        let is_on_board = handle.has_focus();
        if !(is_on_board
            && matches!(
                (action, report),
                (_, Report::Moved) | (Action::Write(_), Report::Changed(_))
            ))
        {
            let (language, view) = (locale.now(), board.get_untracked());
            announcer.say(editor::report(language, report, &view));
        }
        if is_on_board {
            focus_cursor();
        }
    });
    let press = move |action: Option<Action>| {
        let Some(action) = action else { return false };
        focus_cursor();
        act.run(action);
        true
    };
    // Typing goes on wherever the focus is, but a button or a radio keeps the keys that are its own.
    let typing = window_event_listener(ev::keydown, move |event: KeyboardEvent| {
        let is_in_control =
            event_target::<Element>(&event).matches("button, input").unwrap_or(false);
        offer_key(&event, |key| {
            let is_its_own = is_in_control && matches!(key, Key::Enter | Key::Space | Key::Move(_));
            !is_its_own && press(Action::of_key(key, &event.key()))
        });
    });
    on_cleanup(move || typing.remove());
    let select = move |cell: Cell| _ = drafting.act(Action::Select(cell));

    let play = move || {
        let draft = drafting.draft_now();
        judging.when_judged(move |verdict| {
            let Verdict::Sound(level) = verdict else {
                return outcome.tell(move |language| editor::verdict(language, verdict, &draft));
            };
            play::play(draft.position, level, move || _ = drafting.act(Action::StartOver));
        });
    };
    let givens = Memo::new(move |_| drafting.draft().position.givens);
    let is_sound = move || matches!(judging.latest.get(), Some(Verdict::Sound(_)));
    view! {
        <div class="editor" class:with-photo=move || drafting.draft().photo.is_some()>
            <PhotoBeside board />
            <OutcomeLine outcome />
            <div class="desk">
                <Board
                    handle
                    label=Text::EditorBoard
                    board
                    on_select=Callback::new(move |cell| _ = (cell != drafting.draft_now().cursor()).then(|| select(cell)))
                    on_activate=Callback::new(select)
                    on_key=Callback::new(move |key| matches!(key, Key::Enter | Key::Space) && press(Action::of_key(key, "")))
                />
            </div>
            // A click on these leaves the focus on the board, where Space is a blank.
            <div class="editor-tools" on:mousedown=|event| event.prevent_default()>
                <Tools act suspects />
                <Button
                    label=t(Text::PlayThis)
                    class="primary play"
                    unavailable=Signal::derive(move || !is_sound())
                    on_press=play
                />
                <MoreTools act verdict=judging.latest />
                <div class="ask-hardest" class:withheld=move || !is_sound()><AskHardest givens outcome /></div>
            </div>
        </div>
    }
}
