//! What a key of the keypad writes.

use crate::engine::sudoku::Digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Digit(Digit),
    Eraser,
}
