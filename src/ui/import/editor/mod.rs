//! The editor, which is also where a photo's reading is checked.

mod dialog;
mod opening;
mod paste;
mod photo_view;
mod photos;
mod state;
mod tools;
mod verdicts;

pub use opening::{EditorDialog, editor_dialog, use_editor_dialog};
pub use photos::Photo;

pub fn provide() {
    state::provide();
    photos::provide();
}
