//! Writes a position so that the reader gets all of it back.

use super::formats::s9b;
use crate::engine::sudoku::Position;

/// One line to copy: 81 characters or, with entries or notes, SudokuWiki's `S9B` form.
pub fn text(position: &Position) -> String {
    if position.is_begun() { s9b::encode(position) } else { position.givens.to_string() }
}

/// The query of a link, without its `?`. The givens always stand alone in `p`, for whatever knows
/// no more than that. Any progress follows in `s`.
pub fn query(position: &Position) -> String {
    // Zeroes, since mail programs take a link's final dots for the end of a sentence.
    let givens = position.givens.to_string().replace('.', "0");
    if position.is_begun() {
        format!("p={givens}&s={}", s9b::encode(position))
    } else {
        format!("p={givens}")
    }
}
