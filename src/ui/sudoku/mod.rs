//! The sudoku page, the ways to put a puzzle on its desk, and its dialogs.

mod address;
mod step;
mod annotations;
mod buttons;
mod controls;
mod daily_address;
mod dialogs;
mod finish;
mod full_shelf;
mod hint;
mod in_view;
mod input;
mod keypad;
mod making;
mod message;
mod offer;
mod opener;
mod page;
mod rating;
mod readings;
mod state;
mod supply;
mod timer;
mod toolbox;

pub use address::LinkReader;
pub use daily_address::DailyAddress;
pub use dialogs::{daily_dialog, menu, unfinished_dialog};
pub use opener::use_opener;
pub use page::SudokuPage;
pub use state::{Remark, use_sudoku};
