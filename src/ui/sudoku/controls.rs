//! The buttons around the sudoku board.

use super::dialogs;
use super::opener::use_opener;
use super::state::use_sudoku;
use crate::engine::sudoku::{Digit, HouseKind, Level};
use crate::i18n::{Text, names};
use crate::say;
use crate::session::settings::Switch;
use crate::session::sudoku::{Action, Desk, Jump, Pen, Question};
use crate::ui::shell::{ByEar, t, use_dialogs, use_preferences, words};
use crate::ui::widgets::{Button, Radios, icons};
use leptos::prelude::*;

pub fn acting(action: Action) -> Callback<()> {
    let sudoku = use_sudoku();
    Callback::new(move |()| sudoku.act(action))
}

fn when(test: fn(&Desk) -> bool) -> Signal<bool> {
    let sudoku = use_sudoku();
    Signal::derive(move || sudoku.is(test))
}

/// What is used every minute.
#[component]
pub fn Tools() -> impl IntoView {
    let (preferences, has_eraser) =
        (use_preferences(), when(|desk| desk.pen() == Some(Pen::Eraser)));
    view! {
        <div class="tools" class:erasing=move || has_eraser.get() && preferences.is_on(Switch::DigitFirst)>
            <Button label=t(Text::Undo) icon=icons::UNDO unavailable=when(|desk| desk.game().undoable() == 0) on_press=acting(Action::Undo) />
            <Button label=t(Text::Redo) icon=icons::REDO unavailable=when(|desk| desk.game().redoable() == 0) on_press=acting(Action::Redo) />
            <Button label=t(Text::Erase) icon=icons::ERASE class="eraser" on_press=acting(Action::Press(Pen::Eraser)) />
            <Button label=t(Text::Notes) icon=icons::NOTES pressed=when(|desk| desk.game().notes_mode) on_press=acting(Action::ToggleNotesMode) />
            <Button label=t(Text::Check) icon=icons::CHECK on_press=acting(Action::Check) />
            <Button label=t(Text::Hint) icon=icons::HINT on_press=acting(Action::Hint) />
        </div>
    }
}

#[component]
pub fn NewPuzzle() -> impl IntoView {
    let (preferences, opener) = (use_preferences(), use_opener());
    view! {
        <div class="new-puzzle">
            <Radios
                name="level"
                legend=t(Text::Difficulty)
                choices=Level::GENERATED.map(|level| (level, t(names::level(level))))
                chosen=move || preferences.get().level
                on_choose=move |level| preferences.change(|settings| settings.level = level)
            />
            <Button label=t(Text::NewPuzzle) class="primary" on_press=move || opener.open_new(preferences.now().level) />
        </div>
    }
}

/// What is used now and then.
#[component]
pub fn Extras() -> impl IntoView {
    view! {
        <div class="extras">
            <div class="buttons">
                <Button label=t(Text::ClearEntries) description=t(Text::ClearEntriesDescription) on_press=acting(Action::Clear) />
                <Button label=t(Text::FillNotes) on_press=acting(Action::FillNotes) />
                <Button label=t(Text::GiveUp) on_press=|| use_dialogs().open(dialogs::give_up()) />
            </div>
            <ByEar><Readings /></ByEar>
        </div>
    }
}

const READINGS: [(Text, Action); 11] = [
    (Text::ReadRow, Action::Ask(Question::Read(HouseKind::Row))),
    (Text::ReadColumn, Action::Ask(Question::Read(HouseKind::Column))),
    (Text::ReadBox, Action::Ask(Question::Read(HouseKind::Box))),
    (Text::MissingInRow, Action::Ask(Question::Missing(HouseKind::Row))),
    (Text::MissingInColumn, Action::Ask(Question::Missing(HouseKind::Column))),
    (Text::MissingInBox, Action::Ask(Question::Missing(HouseKind::Box))),
    (Text::NextEmpty, Action::Jump(Jump::NextEmpty)),
    (Text::PreviousEmpty, Action::Jump(Jump::PreviousEmpty)),
    (Text::NextConflict, Action::Jump(Jump::NextConflict)),
    (Text::NextBox, Action::Jump(Jump::NextBox)),
    (Text::ReadProgress, Action::Ask(Question::Progress)),
];

#[component]
fn Readings() -> impl IntoView {
    let reading = |(label, action)| view! { <Button label=t(label) on_press=acting(action) /> };
    let where_is = |digit: Digit| {
        let label = words(move |language| say!(language, WhereIs, digit));
        view! { <Button label on_press=acting(Action::Ask(Question::Where(digit))) /> }
    };
    view! {
        {READINGS.into_iter().map(reading).collect_view()}
        <Button label=t(Text::GoToCell) on_press=|| use_dialogs().open(dialogs::go_to()) />
        <div class="buttons" role="group" aria-label=t(Text::WhereHeading)>{Digit::all().map(where_is).collect_view()}</div>
    }
}
