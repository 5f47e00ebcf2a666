//! Pasting a puzzle, or opening or dropping a file.

mod choice;
mod dialog;
mod state;

pub use dialog::import_dialog;
pub use state::{provide, use_importer};
