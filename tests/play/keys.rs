use tretre::engine::cursor::Movement;
use tretre::session::keys::{Key, Keystroke};

fn press(key: &str, code: &str, held: &str) -> Option<Key> {
    let [shift, command, alt, num_lock] =
        ["shift", "ctrl", "alt", "numlock"].map(|name| held.contains(name));
    Keystroke { key: key.into(), code: code.into(), shift, command, alt, num_lock }.meaning()
}

#[test]
fn azerty_enters_a_digit_with_or_without_shift() {
    assert_eq!(press("é", "Digit2", ""), Some(Key::Number(2)));
    assert_eq!(press("-", "Digit6", ""), Some(Key::Number(6)));
    assert_eq!(press("2", "Digit2", "shift"), Some(Key::Number(2)));
}

#[test]
fn shift_and_a_digit_key_is_a_note_on_nordic_layouts() {
    assert_eq!(press("\"", "Digit2", "shift"), Some(Key::ShiftedNumber(2)));
    assert_eq!(press("?", "Minus", "shift"), Some(Key::Help));
}

#[test]
fn the_numpad_goes_by_num_lock() {
    assert_eq!(press("4", "Numpad4", "numlock"), Some(Key::Number(4)));
    assert_eq!(press("ArrowLeft", "Numpad4", "numlock"), Some(Key::ShiftedNumber(4)));
    assert_eq!(press("ArrowLeft", "Numpad4", ""), Some(Key::Move(Movement::Left)));
    assert_eq!(press("ArrowLeft", "ArrowLeft", "numlock"), Some(Key::Move(Movement::Left)));
}

#[test]
fn undo_goes_by_the_letter() {
    assert_eq!(press("z", "KeyW", "ctrl"), Some(Key::Undo));
    assert_eq!(press("Z", "KeyW", "ctrl shift"), Some(Key::Redo));
    assert_eq!(press("w", "KeyZ", "ctrl"), None);
}

#[test]
fn the_browsers_shortcuts_are_left_alone() {
    for (key, code, held) in [
        ("n", "KeyN", "ctrl"),
        ("1", "Digit1", "ctrl"),
        ("ArrowLeft", "ArrowLeft", "alt"),
        ("ArrowLeft", "ArrowLeft", "ctrl"),
    ] {
        assert_eq!(press(key, code, held), None);
    }
}

#[test]
fn shift_and_an_arrow_is_told_from_the_arrow() {
    assert_eq!(press("ArrowUp", "ArrowUp", "shift"), Some(Key::ShiftedMove(Movement::Up)));
}
