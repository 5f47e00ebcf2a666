//! What a key press means on either board, whatever the keyboard layout.

use crate::engine::cursor::Movement;

/// A key press, as the browser describes it.
#[derive(Clone, Debug, Default)]
pub struct Keystroke {
    /// The character or key name that the layout gives.
    pub key: String,
    /// The physical key.
    pub code: String,
    pub shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub alt: bool,
    pub num_lock: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// From 0 to 9.
    Number(usize),
    ShiftedNumber(usize),
    /// In lower case.
    Letter(char),
    ShiftedLetter(char),
    Move(Movement),
    ShiftedMove(Movement),
    Enter,
    Space,
    Erase,
    Escape,
    Help,
    Undo,
    Redo,
}

impl Key {
    /// Whether it is a single character, which players can switch off as a page-wide shortcut.
    pub fn is_character(self) -> bool {
        use Key::*;
        matches!(self, Number(_) | ShiftedNumber(_) | Letter(_) | ShiftedLetter(_) | Help)
    }
}

impl Keystroke {
    /// `None` for a key that is the browser's business.
    pub fn meaning(&self) -> Option<Key> {
        if self.alt {
            return None;
        }
        if self.command {
            return self.with_command();
        }
        let named = || match self.named()? {
            Key::Move(movement) if self.shift => Some(Key::ShiftedMove(movement)),
            key => Some(key),
        };
        self.number().or_else(named).or_else(|| {
            let letter = self.letter()?;
            Some(if self.shift { Key::ShiftedLetter(letter) } else { Key::Letter(letter) })
        })
    }

    fn with_command(&self) -> Option<Key> {
        match (self.letter(), self.key.as_str(), self.shift) {
            (Some('z'), _, false) => Some(Key::Undo),
            (Some('z'), _, true) | (Some('y'), _, false) => Some(Key::Redo),
            (_, "Home", false) => Some(Key::Move(Movement::First)),
            (_, "End", false) => Some(Key::Move(Movement::Last)),
            _ => None,
        }
    }

    fn number(&self) -> Option<Key> {
        let typed = single_digit(&self.key);
        if let Some(number) = self.code.strip_prefix("Numpad").and_then(single_digit) {
            // With NumLock on, Shift turns the key into an arrow, and Windows hides the Shift.
            let is_shifted = if typed.is_some() { self.shift } else { self.num_lock };
            return if is_shifted {
                Some(Key::ShiftedNumber(number))
            } else {
                typed.map(Key::Number)
            };
        }
        // On AZERTY the digit is what Shift gives, and the unshifted key means the digit too.
        typed.map(Key::Number).or_else(|| {
            let number = self.code.strip_prefix("Digit").and_then(single_digit)?;
            Some(if self.shift { Key::ShiftedNumber(number) } else { Key::Number(number) })
        })
    }

    fn named(&self) -> Option<Key> {
        Some(match self.key.as_str() {
            "ArrowUp" => Key::Move(Movement::Up),
            "ArrowDown" => Key::Move(Movement::Down),
            "ArrowLeft" => Key::Move(Movement::Left),
            "ArrowRight" => Key::Move(Movement::Right),
            "Home" => Key::Move(Movement::RowStart),
            "End" => Key::Move(Movement::RowEnd),
            "Enter" => Key::Enter,
            " " => Key::Space,
            "Backspace" | "Delete" => Key::Erase,
            "Escape" => Key::Escape,
            "." | "-" => Key::Number(0),
            "?" => Key::Help,
            _ => return None,
        })
    }

    fn letter(&self) -> Option<char> {
        match self.key.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(char::from(letter.to_ascii_lowercase()))
            }
            _ => None,
        }
    }
}

fn single_digit(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(usize::from(digit - b'0')),
        _ => None,
    }
}
