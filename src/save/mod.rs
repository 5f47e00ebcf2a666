//! The versioned stored form, apart from the live types. `docs/storage.md` describes the format.
//!
//! Every change reads the store first, so that a stale tab builds on newer progress and never
//! overwrites it.

pub mod backup;
mod current;
mod editor;
mod results;
mod memory;
mod moves;
mod packs;
mod preferences;
mod progress;
mod record;
mod merge;
mod saved_sudoku;
mod saved_tictactoe;
pub mod games;
mod store;
mod sudoku_game;
mod sudoku_game_v1;
mod tictactoe;
mod tictactoe_scores;
mod tools;
mod storage;

pub use memory::MemoryStore;
pub use record::{Merged, Record, Singleton, Unreadable};
pub use merge::GamesRestored;
pub use saved_sudoku::{Opened, SavedSudoku};
pub use saved_tictactoe::SavedTicTacToe;
pub use store::{PREFIX, Store, StoreError};
pub use sudoku_game::SavedGame;
pub use storage::{Problem, Storage};
