//! SudokuWiki's packed forms: a letter for the kind, the side and a letter for the version, and
//! then a base-36 number for each cell. Case does not matter.
//!
//! A classic sudoku is `S9B`, with two characters a cell: 1–9 is a given, 10–18 an entry plus 9,
//! and anything higher a mask of notes plus 18.

use crate::engine::sudoku::reader::cause::{Cause, Tool};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::rules::{Regions, Rules};
use crate::engine::sudoku::{Cell, Content, Digit, DigitSet, Position};

const PREFIX: &str = "S9B";
const RADIX: u32 = 36;

pub fn read(word: &str) -> Option<Finding> {
    let start = word.split_once("bd=").map_or(word, |(_, board)| board);
    let mut parts = start.split(|symbol: char| !symbol.is_ascii_alphanumeric()).enumerate();
    parts.find_map(|(index, part)| read_part(part, index == 0))
}

fn read_part(part: &str, is_first: bool) -> Option<Finding> {
    let (header, data) = part.split_at_checked(PREFIX.len())?;
    let rules = rules(header)?;
    // A header is short enough to turn up by chance in any other code, so more must speak for it.
    let cells = rules.side.pow(2);
    let is_whole = data.len().is_multiple_of(cells) && (2..=7).contains(&(data.len() / cells));
    let is_uppercase = !header.contains(char::is_lowercase);
    let is_long_enough = data.len() >= cells && cells >= 36;
    let is_cut_short = header == PREFIX
        || is_first && is_long_enough && (is_uppercase || header.eq_ignore_ascii_case(PREFIX));
    if !(is_cut_short || is_whole && (is_uppercase || is_long_enough)) {
        return None;
    }
    Some(rules.refusal().unwrap_or_else(|| {
        if header.eq_ignore_ascii_case(PREFIX) {
            decode(data).ok_or(Cause::Damaged(Tool::SudokuWiki)).into()
        } else {
            Finding::refused(Cause::Unsupported(Tool::SudokuWiki))
        }
    }))
}

fn rules(header: &str) -> Option<Rules> {
    // Versions B and C are in use, and a few more are allowed for.
    let [kind, side, b'B'..=b'F'] = header.to_ascii_uppercase().into_bytes()[..] else {
        return None;
    };
    let side = char::from(side).to_digit(RADIX).filter(|side| matches!(side, 3..=9 | 16 | 25))?;
    let plain = Rules::sized(side as usize);
    let with_rule = |name: &str| Rules { other: Some(name.to_owned()), ..plain.clone() };
    Some(match kind {
        b'S' => plain,
        b'X' => Rules { has_diagonals: true, ..plain },
        b'J' => Rules { regions: Regions::Irregular, ..plain },
        b'L' => Rules { has_cages: true, ..plain },
        b'M' => Rules { has_cages: true, regions: Regions::Irregular, ..plain },
        b'W' => with_rule("windoku"),
        b'K' => with_rule("KenKen"),
        b'D' => with_rule("KenDoku"),
        b'T' | b'B' | b'U' | b'V' => with_rule("Str8ts"),
        _ => return None,
    })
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
