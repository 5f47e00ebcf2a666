//! The sessions and their saves, driven as the app drives them.

#[path = "../common/mod.rs"]
mod common;

mod keys;
mod random_play;
mod storage;
mod sudoku;
mod tab;
mod tictactoe;
mod wording;
