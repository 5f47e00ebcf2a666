//! The buttons around the sudoku board.

use super::buttons::{dispatch, in_mode, session_flag};
use super::dialogs;
use super::opener::use_opener;
use super::readings::Readings;
use super::state::use_sudoku;
use crate::engine::sudoku::Level;
use crate::i18n::{Text, names};
use crate::session::settings::Switch;
use crate::session::sudoku::{Action, Mode, Pen};
use crate::ui::shell::{ScreenReaderTools, t, use_settings};
use crate::ui::widgets::{Button, Radios, icons};
use leptos::prelude::*;

const MORE: &str = "M4 11h2v2H4zM11 11h2v2h-2zM18 11h2v2h-2z";

/// What is used every minute.
#[component]
pub fn Tools(has_more: Memo<bool>, wants_keypad: RwSignal<bool>) -> impl IntoView {
    let (sudoku, settings) = (use_sudoku(), use_settings());
    let has_eraser = session_flag(|session| session.pen() == Some(Pen::Eraser));
    let toggle_more = move || {
        let is_wanted = !has_more.get_untracked();
        settings.set(Switch::MoreTools, is_wanted);
        if is_wanted {
            wants_keypad.set(true);
        } else {
            sudoku.dispatch(Action::PutToolsAway);
        }
    };
    view! {
        <div class="tools" class:erasing=move || has_eraser.get() && settings.is_on(Switch::DigitFirst)>
            <Button label=t(Text::Undo) icon=icons::UNDO unavailable=session_flag(|session| session.game().undoable() == 0) on_press=dispatch(Action::Undo) />
            <Button label=t(Text::Redo) icon=icons::REDO unavailable=session_flag(|session| session.game().redoable() == 0) on_press=dispatch(Action::Redo) />
            <Button label=t(Text::Erase) icon=icons::ERASE class="eraser" on_press=dispatch(Action::Press(Pen::Eraser)) />
            <Button label=t(Text::Notes) icon=icons::NOTES pressed=in_mode(Mode::Notes) on_press=dispatch(Action::ToggleMode(Mode::Notes)) />
            <Button label=t(Text::Check) icon=icons::CHECK on_press=dispatch(Action::Check) />
            <Button label=t(Text::Hint) icon=icons::HINT on_press=dispatch(Action::Hint) />
            <Button label=t(Text::More) icon=MORE description=t(Text::MoreTools) pressed=has_more on_press=toggle_more />
        </div>
    }
}

#[component]
pub fn NewPuzzle() -> impl IntoView {
    let (settings, opener) = (use_settings(), use_opener());
    view! {
        <div class="new-puzzle">
            <Radios
                name="level"
                legend=t(Text::Difficulty)
                choices=Level::ALL.map(|level| (level, t(names::level(level))))
                chosen=move || settings.get().level
                on_choose=move |level| settings.change(|settings| settings.level = level)
            />
            <Button label=t(Text::NewPuzzle) class="primary" on_press=move || opener.open_new(settings.get_untracked().level) />
        </div>
    }
}

/// What is used now and then.
#[component]
pub fn Extras() -> impl IntoView {
    let sudoku = use_sudoku();
    view! {
        <div class="extras">
            <div class="buttons">
                <Button label=t(Text::ClearEntries) description=t(Text::ClearEntriesDescription) on_press=dispatch(Action::Clear) />
                <Button label=t(Text::FillNotes) on_press=dispatch(Action::FillNotes) />
                <Button label=t(Text::HowHard) on_press=move || sudoku.tell_rating() />
                <Button label=t(Text::GiveUp) on_press=move || sudoku.open_over_board(dialogs::give_up(sudoku)) />
            </div>
            <ScreenReaderTools><Readings /></ScreenReaderTools>
        </div>
    }
}
