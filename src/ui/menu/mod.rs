//! The menu, and the dialogs that belong to no game.

mod keys;
mod list;
mod settings;

use super::shell::{Dialog, Part, later};
use crate::i18n::Text;

const MENU: Part = later!(extras, list::Menu);

pub fn menu() -> Dialog {
    Dialog::new(Text::Menu, MENU)
}

pub fn keys() -> Dialog {
    Dialog::new(Text::Keys, later!(extras, keys::Keys))
}
