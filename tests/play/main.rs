//! The sessions and their saves, driven as the app drives them.

#[path = "../common/mod.rs"]
mod common;

mod brought_in;
mod early_games;
mod hints;
mod keys;
mod life;
mod notes;
mod random_play;
mod records;
mod restore;
mod shelf;
mod storage;
mod sudoku;
mod tab;
mod tictactoe;
mod tools;
mod wording;
