//! The sudoku page, the ways to put a puzzle on its desk, and its dialogs.

mod address;
mod controls;
mod dialogs;
mod finish;
mod input;
mod keypad;
mod message;
mod opener;
mod page;
mod state;
mod supply;
mod timer;

pub use address::LinkReader;
pub use dialogs::menu;
pub use opener::{Opener, use_opener};
pub use page::SudokuPage;
pub use state::{Remark, Sudoku, use_sudoku};
