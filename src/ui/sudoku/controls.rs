//! The buttons around the sudoku board.

use crate::engine::sudoku::{Digit, HouseKind, Level};
use crate::i18n::{Text, names};
use crate::markup::icons;
use crate::say;
use crate::session::settings::Switch;
use crate::session::sudoku::{Action, Desk, Jump, Pen, Question};
use crate::ui::app::{App, use_app};
use crate::ui::by_ear::ByEar;
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::{Button, Live, Press, Radios, Words, live, text};
use leptos::prelude::*;

pub(super) fn acting(action: Action, app: App) -> Press {
    Press::from(move || app.sudoku.act(action, app))
}

fn when(test: fn(&Desk) -> bool, app: App) -> Live<bool> {
    live(move || app.sudoku.with_desk(test).unwrap_or(false))
}

/// What is used every minute.
#[component]
pub fn Tools() -> impl IntoView {
    let app = use_app();
    let eraser_is_chosen = when(|desk| desk.pen() == Some(Pen::Eraser), app);
    view! {
        <div class=live(move || if eraser_is_chosen() && app.is_on(Switch::DigitFirst) { "tools erasing" } else { "tools" })>
            <Button
                label=Text::Undo
                icon=icons::UNDO
                unavailable=when(|desk| desk.game().undoable() == 0, app)
                on_press=acting(Action::Undo, app)
            />
            <Button
                label=Text::Redo
                icon=icons::REDO
                unavailable=when(|desk| desk.game().redoable() == 0, app)
                on_press=acting(Action::Redo, app)
            />
            <Button label=Text::Erase icon=icons::ERASE class="eraser" on_press=acting(Action::Press(Pen::Eraser), app) />
            <Button
                label=Text::Notes
                icon=icons::NOTES
                pressed=when(Desk::notes_mode, app)
                on_press=acting(Action::ToggleNotesMode, app)
            />
            <Button label=Text::Check icon=icons::CHECK on_press=acting(Action::Check, app) />
            <Button label=Text::Hint icon=icons::HINT on_press=acting(Action::Hint, app) />
        </div>
    }
}

#[component]
pub fn NewPuzzle() -> impl IntoView {
    let app = use_app();
    let choose = move |index: usize| {
        app.change_settings(&|settings| settings.level = Level::GENERATED[index])
    };
    view! {
        <div class="new-puzzle">
            <Radios
                name="level"
                legend=Text::Difficulty
                labels=Vec::from(Level::GENERATED.map(|level| Words::from(names::level(level))))
                chosen=live(move || app.settings.get().level as usize)
                on_choose=Box::new(choose)
            />
            <Button
                label=Text::NewPuzzle
                class="primary"
                on_press=move || app.sudoku.open_new(app.settings.get_untracked().level, app)
            />
        </div>
    }
}

const BY_EAR: [(Text, Action); 11] = [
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

/// What is used now and then.
#[component]
pub fn Extras() -> impl IntoView {
    let app = use_app();
    let button = |label: Words, on_press: Press| view! { <Button label on_press /> }.into_any();
    let mut by_ear: Vec<_> =
        BY_EAR.iter().map(|&(label, action)| button(label.into(), acting(action, app))).collect();
    by_ear.push(button(Text::GoToCell.into(), Press::from(move || app.open(Dialog::GoTo))));
    let where_is = |digit: Digit| {
        button(
            Words::from(move |language| say!(language, WhereIs, digit)),
            acting(Action::Ask(Question::Where(digit)), app),
        )
    };
    let places = view! {
        <div class="buttons" role="group" aria-label=text(Text::WhereHeading)>{Digit::all().map(where_is).collect::<Vec<_>>()}</div>
    };
    view! {
        <div class="extras">
            <div class="buttons">
                <Button label=Text::ClearEntries description=Text::ClearEntriesDescription on_press=acting(Action::Clear, app) />
                <Button label=Text::FillNotes on_press=acting(Action::FillNotes, app) />
                <Button label=Text::GiveUp on_press=move || app.open(Dialog::GiveUp) />
            </div>
            <ByEar buttons=by_ear more=vec![places.into_any()] />
        </div>
    }
}
