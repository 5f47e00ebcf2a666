//! The ways into the editor.

use super::dialog::PuzzleEditor;
use super::photos::{Photo, use_photos};
use super::state::use_drafting;
use crate::engine::sudoku::{CellSet, Position};
use crate::i18n::Text;
use crate::session::editor::Draft;
use crate::ui::shell::{Dialog, Part, later, use_dialogs};

const EDITOR: Part = later!(exchange, PuzzleEditor);

pub fn editor_dialog() -> Dialog {
    Dialog::new(Text::TypeIn, EDITOR)
}

pub fn open_editor() {
    let drafting = use_drafting();
    let title = move || drafting.draft().photo.map_or(Text::TypeIn, |_| Text::CheckReading);
    use_dialogs().open(Dialog::new(move |language| title().say(language).to_owned(), EDITOR));
}

/// Opens a position in place of the draft, which undo brings back.
pub fn open_in_editor(position: Position) {
    use_drafting().replace(Draft::of(position));
    open_editor();
}

/// Opens what was read in a photo, beside that photo.
pub fn review(position: Position, doubts: CellSet, photo: Photo) {
    use_drafting().replace(Draft::of_photo(position, doubts, use_photos().add(photo)));
    open_editor();
}
