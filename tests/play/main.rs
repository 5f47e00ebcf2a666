//! The sessions and their saves, driven as the app drives them.

#[path = "../common/mod.rs"]
mod common;

mod keys;
mod life;
mod random_play;
mod restore;
mod shelf;
mod storage;
mod sudoku;
mod tab;
mod tictactoe;
mod wording;
