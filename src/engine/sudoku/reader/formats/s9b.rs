//! SudokuWiki's current form: `S9B`, then a number in two base-36 characters for each cell.
//! 1–9 is a given, 10–18 an entry plus 9, and anything higher a mask of notes plus 18.

use crate::engine::sudoku::reader::cause::{Cause, Tool};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::{Cell, Content, Digit, DigitSet, Position};

const PREFIX: &str = "S9B";
const RADIX: u32 = 36;

pub fn read(word: &str) -> Option<Finding> {
    // The prefix is short enough to turn up inside any other code.
    let mut parts = word.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let data = parts.find_map(|part| part.strip_prefix(PREFIX))?;
    Some(decode(data).ok_or(Cause::Damaged(Tool::SudokuWiki)).into())
}

fn decode(data: &str) -> Option<Position> {
    let content = |cell: Cell| {
        let number = usize::from_str_radix(&data[cell.index() * 2..][..2], RADIX).ok()?;
        match number {
            0 => Some(Content::BLANK),
            1..=9 => Digit::new(number).map(Content::Given),
            10..=18 => Digit::new(number - 9).map(Content::Entry),
            19..=529 => Some(Content::Notes(DigitSet::from_bits(number as u16 - 18))),
            _ => None,
        }
    };
    (data.len() == 162).then(|| Cell::all().map(content).collect())?
}

pub fn encode(position: &Position) -> String {
    let number = |cell| match position.get(cell) {
        Content::Given(digit) => digit.index() as u32 + 1,
        Content::Entry(digit) => digit.index() as u32 + 10,
        Content::BLANK => 0,
        Content::Notes(notes) => notes.iter().map(|digit| 1 << digit.index()).sum::<u32>() + 18,
    };
    let places = Cell::all().map(number).flat_map(|number| [number / RADIX, number % RADIX]);
    PREFIX.chars().chain(places.filter_map(|place| char::from_digit(place, RADIX))).collect()
}
