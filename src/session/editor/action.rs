//! What can be done in the editor, and what came of it.

use super::draft::Layer;
use crate::engine::cursor::Movement;
use crate::engine::sudoku::{Cell, CellSet, Digit};
use crate::session::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Writes a digit or a blank, and moves on.
    Write(Option<Digit>),
    StepBack,
    /// Empties the cursor's cell, and stays.
    Delete,
    Select(Cell),
    Move(Movement),
    TurnTo(Layer),
    /// Makes the cursor's given the player's own digit, or the other way round.
    Swap,
    /// Makes every digit a given.
    MakeAllGiven,
    /// Accepts the cursor's cell as it was read, and goes to the next doubtful one.
    Confirm,
    /// Goes to the next of these cells.
    Visit(CellSet),
    StartOver,
    Undo,
    Redo,
}

impl Action {
    /// `name` is the browser's name for the key, which tells Delete from Backspace.
    pub fn of_key(key: Key, name: &str) -> Option<Self> {
        Some(match key {
            Key::Number(number) | Key::ShiftedNumber(number) => Self::Write(Digit::new(number)),
            Key::Space => Self::Write(None),
            Key::Erase if name == "Delete" => Self::Delete,
            Key::Erase => Self::StepBack,
            Key::Move(movement) | Key::ShiftedMove(movement) => Self::Move(movement),
            Key::Enter => Self::Confirm,
            Key::Undo => Self::Undo,
            Key::Redo => Self::Redo,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// This cell was written, erased or accepted.
    Changed(Cell),
    /// Only the cursor moved.
    Moved,
    TurnedTo(Layer),
    /// Typing has passed the last cell, so nothing was written.
    PastEnd,
    /// There is no digit to swap.
    NoDigit,
    AllGiven,
    StartedOver,
    Undone,
    Redone,
    NothingToUndo,
    NothingToRedo,
}
