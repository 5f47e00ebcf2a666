//! Tying a button to the session.

use super::state::use_sudoku;
use crate::session::sudoku::{Action, Mode, SudokuSession};
use leptos::prelude::*;

pub fn acting(action: Action) -> Callback<()> {
    let sudoku = use_sudoku();
    Callback::new(move |()| sudoku.act(action))
}

pub fn when(test: fn(&SudokuSession) -> bool) -> Signal<bool> {
    let sudoku = use_sudoku();
    Memo::new(move |_| sudoku.is(test)).into()
}

pub fn in_mode(mode: Mode) -> Signal<bool> {
    let sudoku = use_sudoku();
    Memo::new(move |_| sudoku.is(|session| session.game().tools.mode == mode)).into()
}
