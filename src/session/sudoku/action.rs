//! Everything a player can do at the sudoku desk, and the keys that do it.

use super::{Jump, Pen, Question};
use crate::engine::cursor::Movement;
use crate::engine::sudoku::{Cell, Digit, HouseKind};
use crate::session::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Select(Cell),
    /// A tap on a cell, or Enter: selects it and, in digit-first entry, writes in it.
    Activate(Cell),
    Move(Movement),
    Jump(Jump),
    /// A key of the keypad: writes in the selected cell or, in digit-first entry, is picked up.
    Press(Pen),
    /// Writes in the selected cell: a digit or, in notes mode, a note.
    Write(Pen),
    Note(Digit),
    ToggleNotesMode,
    FillNotes,
    Clear,
    Undo,
    Redo,
    Check,
    /// Shows a hint, or takes the one on show a stage further.
    Hint,
    DismissHint,
    /// Returns to the last position without a wrong digit.
    Rewind,
    GiveUp,
    /// Plays a finished puzzle again from the start.
    Replay,
    TogglePause,
    Ask(Question),
    /// Makes the next digit a question about where it stands, not an entry.
    AskWhere,
}

impl Action {
    pub fn for_key(key: Key) -> Option<Self> {
        let house = |letter| match letter {
            'r' => Some(HouseKind::Row),
            'c' => Some(HouseKind::Column),
            'b' => Some(HouseKind::Box),
            _ => None,
        };
        Some(match key {
            Key::Number(number) => Self::Write(Digit::new(number).map_or(Pen::Eraser, Pen::Digit)),
            Key::ShiftedNumber(number) => Self::Note(Digit::new(number)?),
            Key::Erase => Self::Write(Pen::Eraser),
            Key::Move(movement) => Self::Move(movement),
            Key::Undo => Self::Undo,
            Key::Redo => Self::Redo,
            Key::Escape => Self::DismissHint,
            Key::Letter('h') => Self::Hint,
            Key::Letter('n') => Self::ToggleNotesMode,
            Key::Letter('k') => Self::Check,
            Key::Letter('p') => Self::TogglePause,
            Key::Letter('w') => Self::AskWhere,
            Key::Letter('s') => Self::Ask(Question::Progress),
            Key::Letter('e') => Self::Jump(Jump::NextEmpty),
            Key::ShiftedLetter('e') => Self::Jump(Jump::PreviousEmpty),
            Key::Letter('x') => Self::Jump(Jump::NextConflict),
            Key::Letter('j') => Self::Jump(Jump::NextBox),
            Key::Letter(letter) => Self::Ask(Question::Read(house(letter)?)),
            Key::ShiftedLetter(letter) => Self::Ask(Question::Missing(house(letter)?)),
            Key::Enter | Key::Space | Key::Help => return None,
        })
    }
}
