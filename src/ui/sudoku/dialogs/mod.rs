//! The sudoku's dialogs.

mod calendar;
mod chart;
mod daily;
mod go_to;
mod picker;
mod games;
mod statistics;

use super::state::use_sudoku;
use crate::engine::sudoku::Cell;
use crate::i18n::{Text, capitalised, names};
use crate::session::sudoku::Action;
use crate::ui::shell::{Confirmation, Dialog, later, t};
use leptos::prelude::*;

/// Those that the menu lists.
pub fn menu() -> Vec<Dialog> {
    vec![daily_dialog(), unfinished_dialog(), Dialog::new(Text::Statistics, statistics::Statistics)]
}

pub fn daily_dialog() -> Dialog {
    Dialog::new(Text::Daily, later!(extras, daily::Daily))
}

pub fn unfinished_dialog() -> Dialog {
    Dialog::new(Text::Unfinished, later!(extras, games::Unfinished))
}

pub fn picker(cell: Cell) -> Dialog {
    let title = move |language| capitalised(&names::position(language, cell));
    Dialog::new(title, later!(extras, picker::DigitPicker)).part_of_play()
}

pub fn go_to() -> Dialog {
    Dialog::new(Text::GoToCell, later!(extras, go_to::GoTo)).part_of_play()
}

pub fn give_up() -> Dialog {
    Dialog::new(Text::GiveUp, later!(extras, GiveUp))
}

#[component]
fn GiveUp() -> impl IntoView {
    let on_yes = || use_sudoku().act(Action::GiveUp);
    view! { <Confirmation question=t(Text::GiveUpQuestion) yes=Text::GiveUp no=Text::KeepPlaying on_yes /> }
}
