//! The versioned stored form, apart from the live types. `docs/storage.md` describes the format.
//!
//! Every change reads the store first, so that a stale tab builds on newer progress and never
//! overwrites it.

pub mod backup;
mod memory;
mod moves;
mod preferences;
mod progress;
mod record;
mod saved_sudoku;
mod saved_tictactoe;
mod sudoku;
mod tictactoe;
mod vault;

pub use memory::MemoryStore;
pub use record::{Record, Singleton, Unreadable, VERSION};
pub use saved_sudoku::{SHELF_SIZE, SavedSudoku};
pub use saved_tictactoe::SavedTicTacToe;
pub use sudoku::Shelved;
pub use vault::{PREFIX, Problem, Store, StoreError, Vault};
