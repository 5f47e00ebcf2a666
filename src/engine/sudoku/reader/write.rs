//! Writes a position so that the reader gets all of it back.

use super::formats::s9b;
use crate::engine::sudoku::{Markup, Position};

/// One line to copy: 81 characters or, with anything written, SudokuWiki's `S9B` form. Corner marks
/// and colours follow it as they do in a link.
pub fn text(position: &Position, markup: &Markup) -> String {
    match (position.is_begun(), markup.is_empty()) {
        (false, true) => position.givens.to_string(),
        (true, true) => s9b::encode(position),
        (_, false) => format!("{}&m={markup}", s9b::encode(position)),
    }
}

/// The query of a link, without its `?`. The givens always stand alone in `p`, for whatever knows
/// no more than that. Any progress follows in `s`, and any corner marks and colours in `m`.
pub fn query(position: &Position, markup: &Markup) -> String {
    // Zeroes, since mail programs take a link's final dots for the end of a sentence.
    let givens = position.givens.to_string().replace('.', "0");
    if position.is_begun() || !markup.is_empty() {
        format!("p={givens}&s={}", text(position, markup))
    } else {
        format!("p={givens}")
    }
}
