//! A line of HoDoKu's library: `:CODE:DIGITS:GRID:REMOVED:…`, with `+` before each entry.

use crate::engine::sudoku::reader::cause::{Cause, Tool};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::{Candidate, CandidateSet, Cell, Content, Digit, Position};

pub fn read(line: &str) -> Option<Finding> {
    let mut fields = line.trim_start_matches([' ', '\t', '"']).strip_prefix(':')?.split(':');
    let (code, grid) = (fields.next()?, fields.nth(1)?);
    if !code.starts_with(|symbol: char| symbol.is_ascii_digit()) || grid.len() < 50 {
        return None;
    }
    let removed = removed(fields.next().unwrap_or_default());
    let Some((cells, removed)) = cells(grid.trim()).zip(removed) else {
        return Some(Finding::refused(Cause::Damaged(Tool::HoDoKu)));
    };
    let position: Position = cells.iter().copied().collect();
    Some(Finding::counted(position.with_candidates_but(removed), cells.len()))
}

fn cells(grid: &str) -> Option<Vec<Content>> {
    let (mut cells, mut symbols) = (Vec::new(), grid.chars());
    while let Some(symbol) = symbols.next() {
        cells.push(match symbol {
            '.' | '0' => Content::BLANK,
            '+' => Content::Entry(Digit::from_char(symbols.next()?)?),
            _ => Content::Given(Digit::from_char(symbol)?),
        });
    }
    Some(cells)
}

/// Each is a digit, a row and a column.
fn removed(list: &str) -> Option<CandidateSet> {
    let mut removed = CandidateSet::EMPTY;
    for item in list.split_whitespace() {
        let number: usize = item.parse().ok()?;
        let cell = Cell::at(number / 10 % 10, number % 10)?;
        removed.insert(Candidate { cell, digit: Digit::new(number / 100)? });
    }
    Some(removed)
}
