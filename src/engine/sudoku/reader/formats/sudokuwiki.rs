//! SudokuWiki's older form: a number in two base-32 characters for each cell. Bit 0 says that it
//! is a given, and the rest is a mask of digits. In its older links, only the page tells the kind.

use super::link::leading;
use crate::engine::sudoku::reader::cause::{Cause, Tool};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::rules::Rules;
use crate::engine::sudoku::{Cell, Content, DigitSet, Position};

/// A word in a page's name, and the rule that the page adds to the digits in its link.
const PAGES: [(&str, &str); 9] = [
    ("killer", "cages"),
    ("jigsaw", "jigsaw"),
    ("sudokux", "diagonals"),
    ("windoku", "windoku"),
    ("colour", "colour"),
    ("str8ts", "Str8ts"),
    ("kenken", "KenKen"),
    ("kendoku", "KenDoku"),
    ("kakuro", "Kakuro"),
];
/// A shorter query holds no puzzle.
const SHORTEST_QUERY: usize = 36;

/// Refuses a link to the solver for another kind of puzzle.
pub fn variant_page(word: &str) -> Option<Finding> {
    let (path, query) = word.split_once('?').filter(|(_, query)| query.len() >= SHORTEST_QUERY)?;
    let page = path.rsplit('/').next()?.to_lowercase();
    if !page.ends_with(".aspx") && !query.contains("bd=") {
        return None;
    }
    let mut rules = Rules::CLASSIC;
    for (_, rule) in PAGES.iter().filter(|(name, _)| page.contains(name)) {
        rules.add(rule);
    }
    rules.refusal()
}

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
