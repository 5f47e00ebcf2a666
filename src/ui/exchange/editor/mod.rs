//! The editor, which is also where a photo's reading is checked.

mod beside;
mod dialog;
mod judging;
mod opening;
mod photos;
mod state;
mod tools;

pub use opening::{editor_dialog, open_editor, open_in_editor, review};
pub use photos::Photo;
