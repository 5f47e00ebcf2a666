//! The commands of the `sudoku` example.

pub mod generate;
pub mod lines;
pub mod read;
