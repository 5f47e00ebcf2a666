//! SudokuWiki's older form: a number in two base-32 characters for each cell. Bit 0 says that it
//! is a given, and the rest is a mask of digits.

use super::link::leading;
use crate::engine::sudoku::reader::cause::{Cause, Tool};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::{Cell, Content, DigitSet, Position};

pub fn read(word: &str) -> Option<Finding> {
    let linked = word.split_once("bd=").map(|(_, data)| data);
    let data = leading(linked.unwrap_or(word), "");
    // Without a letter it is one or two plain puzzles.
    if !data.contains(|symbol| matches!(symbol, 'a'..='n' | 'p'..='v')) {
        return None;
    }
    let damaged = || linked.map(|_| Finding::refused(Cause::Damaged(Tool::SudokuWiki)));
    decode(data).map(Finding::of).or_else(damaged)
}

fn decode(data: &str) -> Option<Position> {
    let content = |cell: Cell| {
        let number = u16::from_str_radix(&data[cell.index() * 2..][..2], 32).ok()?;
        let (digits, is_given) = (DigitSet::from_bits(number >> 1), number & 1 == 1);
        match digits.only() {
            digit if is_given => digit.map(Content::Given),
            digit => Some(digit.map_or(Content::Notes(digits), Content::Entry)),
        }
    };
    (data.len() == 162).then(|| Cell::all().map(content).collect())?
}
