//! The forms that only killers are written in. They are recognised, so as to be refused by name.

use super::link::leading;
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::rules::Rules;

/// Mail takes `>` at the start of a line for quoting, so a few arrows may be gone.
const SHORT_LENGTHS: std::ops::RangeInclusive<usize> = 72..=83;
const FEWEST_ARROWS: usize = 4;

pub fn read(line: &str) -> Option<Finding> {
    let mut words = line.split([' ', '\t', '"', ';']);
    let is_killer = words.any(|word| is_long(word) || is_short(word) || is_colour_map(word));
    is_killer.then(|| Rules { has_cages: true, ..Rules::CLASSIC }.refusal())?
}

/// JSudoku's: `3x3::k:` or `3x3:d:k:`, and then a number for each cell.
fn is_long(word: &str) -> bool {
    word.split_once(":k:").is_some_and(|(start, numbers)| {
        let size = start.strip_suffix(":d").or(start.strip_suffix(':')).unwrap_or_default();
        matches!(size.as_bytes(), [.., b'1'..=b'9', b'x', b'1'..=b'9'])
            && numbers.starts_with(|symbol: char| symbol.is_ascii_digit())
    })
}

/// A character for each cell: its cage's sum, or an arrow to a neighbour in the cage.
fn is_short(word: &str) -> bool {
    let is_arrow = |symbol: char| matches!(symbol, '<' | '>' | '^' | 'v');
    let is_other =
        |symbol: char| matches!(symbol, '0'..='9' | 'A'..='Z' | 'a'..='j' | '`' | '\'' | ',' | '.');
    SHORT_LENGTHS.contains(&word.len())
        && word.contains(['<', '>'])
        && word.contains(['^', 'v'])
        && word.matches(is_arrow).count() >= FEWEST_ARROWS
        && word.chars().all(|symbol| is_arrow(symbol) || is_other(symbol))
}

/// SudokuWiki's older one: a colour for each cell, a comma, and two digits of a sum for each.
fn is_colour_map(word: &str) -> bool {
    let board = word.split_once("bd=").map_or(word, |(_, board)| board);
    let is_digits =
        |text: &str, count| text.len() == count && text.bytes().all(|it| it.is_ascii_digit());
    board
        .split_once(',')
        .is_some_and(|(colours, sums)| is_digits(colours, 81) && is_digits(leading(sums, ""), 162))
}
