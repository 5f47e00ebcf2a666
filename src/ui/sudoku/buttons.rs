//! Tying a button to the session.

use super::state::use_sudoku;
use crate::session::sudoku::{Action, Mode, SudokuSession};
use leptos::prelude::*;

/// A press that carries out `action`.
pub fn dispatch(action: Action) -> Callback<()> {
    let sudoku = use_sudoku();
    Callback::new(move |()| sudoku.act(action))
}

/// Whether `test` holds of the session, as it changes.
pub fn session_flag(test: fn(&SudokuSession) -> bool) -> Signal<bool> {
    let sudoku = use_sudoku();
    Memo::new(move |_| sudoku.is(test)).into()
}

pub fn in_mode(mode: Mode) -> Signal<bool> {
    let sudoku = use_sudoku();
    Memo::new(move |_| sudoku.is(|session| session.game().tools.mode == mode)).into()
}
