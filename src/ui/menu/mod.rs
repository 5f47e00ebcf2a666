//! The menu, and the dialogs that belong to no game.

mod keys;
mod list;
mod settings;

use super::shell::Dialog;
use crate::i18n::Text;

pub fn menu() -> Dialog {
    Dialog::new(Text::Menu, list::Menu)
}

pub fn keys() -> Dialog {
    Dialog::new(Text::Keys, keys::Keys)
}
