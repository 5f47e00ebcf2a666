//! Printing the current puzzle, or a pack of new ones.

mod dialog;
mod making;
mod printer;
mod sheets;

pub use dialog::print_dialog;
pub use making::provide;
