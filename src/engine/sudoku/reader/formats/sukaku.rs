//! Sukaku: 729 characters, nine for each cell, with a dot for each candidate that is gone.

use super::link::leading;
use crate::engine::sudoku::reader::cause::Cause;
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::written::with_lone_notes;
use crate::engine::sudoku::{Content, Digit, DigitSet, Position, Solutions, solve};

pub fn read(word: &str) -> Option<Finding> {
    let data = Some(leading(word, ".")).filter(|data| data.len() == 729)?;
    let position: Position = data.as_bytes().chunks(9).map(content).collect::<Option<_>>()?;
    let position = with_lone_notes(position);
    let cause = (solve(&position.givens) == Solutions::Many).then_some(Cause::Sukaku);
    Some(Finding { cause, ..Finding::of(position) })
}

fn content(symbols: &[u8]) -> Option<Content> {
    let mut digits = DigitSet::EMPTY;
    for (digit, &symbol) in Digit::all().zip(symbols) {
        match char::from(symbol) {
            '.' | '0' => {}
            symbol if symbol == digit.to_char() => digits = digits.with(digit),
            _ => return None,
        }
    }
    Some(digits.only().map_or(Content::Notes(digits), Content::Given))
}
