//! A sudoku game as the first release stored it. This form never changes.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct StoredGameV1 {
    pub givens: String,
    pub origin: String,
    pub moves: String,
    pub undone: u32,
    pub milliseconds: u64,
    pub state: String,
    pub assisted: bool,
    pub hints: String,
    pub order: u64,
}
