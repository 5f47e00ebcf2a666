//! A game on the desk, with the selection and whatever help is on show.
//!
//! `state` has the data, and each of the other files one side of its behaviour.

mod actions;
mod help;
mod marking;
mod projection;
mod state;

pub use state::SudokuSession;
