//! The rules of both games.

#[path = "../common/mod.rs"]
mod common;

mod generator;
mod hints;
mod reader;
mod solver;
mod techniques;
mod tictactoe;
