//! Bringing puzzles in, sharing and printing.

mod editor;
mod hardest;
mod home;
mod import;
mod link;
mod photo;
mod play;
mod print;
mod reader;
mod share;

use super::shell::{Dialog, Part, later};
use super::sudoku::LinkReader;
use crate::i18n::Text;
use futures::FutureExt;

pub use home::StuckCard;

pub const LINK_READER: Part<LinkReader> =
    later!(exchange, |text| link::open(text).boxed_local(), LinkReader);

/// The dialogs that the menu lists.
pub fn menu() -> Vec<Dialog> {
    vec![
        import::import_dialog(),
        editor::editor_dialog(),
        Dialog::new(Text::Share, later!(exchange, share::Share)),
        Dialog::new(Text::Print, later!(exchange, print::Print)),
    ]
}
