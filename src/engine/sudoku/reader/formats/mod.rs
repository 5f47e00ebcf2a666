//! The forms in which other tools save and share a position, one to a file.

mod coach;
mod fpuzzles;
mod hodoku;
mod json;
pub mod link;
pub mod moves;
pub mod opensudoku;
pub mod pencil_marks;
pub mod s9b;
pub mod sadman;
mod solo;
mod sudokupad;
mod sudokuwiki;
mod sukaku;

use super::finding::Finding;
use super::limits::{Budget, LONGEST_LINE};
use percent_encoding::percent_decode_str;

/// No form that is one word is shorter.
const SHORTEST_WORD: usize = 12;

/// The positions in a line that are in some tool's own one-line form.
pub fn in_line(text: &str, budget: &mut Budget) -> Vec<Finding> {
    if let Some(finding) = hodoku::read(text) {
        return vec![finding];
    }
    let lengths = SHORTEST_WORD..LONGEST_LINE;
    let words =
        text.split([' ', '\t', '"', '<', '>', ';']).filter(|word| lengths.contains(&word.len()));
    words
        .filter_map(|word| in_word(&percent_decode_str(word).decode_utf8_lossy(), budget))
        .collect()
}

fn in_word(word: &str, budget: &mut Budget) -> Option<Finding> {
    // Most words are plain puzzles, and every form but one has a letter.
    if !word.contains(|symbol: char| symbol.is_ascii_alphabetic()) {
        return sukaku::read(word);
    }
    coach::read(word, budget)
        .or_else(|| fpuzzles::read(word, budget))
        .or_else(|| sudokupad::read(word))
        .or_else(|| s9b::read(word))
        .or_else(|| sudokuwiki::read(word))
        .or_else(|| solo::read(word))
        .or_else(|| link::key_only(word))
}
