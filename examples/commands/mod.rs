//! The commands of the `sudoku` example.

pub mod explain;
pub mod generate;
pub mod lines;
pub mod read;
pub mod scan;
