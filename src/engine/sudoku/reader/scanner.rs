//! Walks through the text, and gathers neighbouring lines of cells.

use super::line::{Line, Marks, classify};
use super::symbols::Written;
use super::{Found, rows, table};
use crate::engine::sudoku::Grid;

/// A paragraph of this many rows is a grid by itself, not one band of a grid.
const NEARLY_NINE: usize = 7;
/// Gathering stops after this many lines, so that no single step takes long. A multiple of nine.
const LONGEST_RUN: usize = 900;

/// A line's content, with its number.
pub type Numbered<T> = (usize, T);

#[derive(Default)]
pub struct Scanner {
    text: String,
    offset: Option<usize>,
    line: usize,
    marks: Vec<Numbered<Marks>>,
    fields: Vec<Numbered<Vec<Option<Written>>>>,
    paragraph: usize,
    pub found: Vec<Found>,
}

impl Scanner {
    pub fn new(text: String) -> Self {
        Self { text, offset: Some(0), ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.text.len()
    }

    /// Scans the next line, and says if there was one.
    pub fn scan_line(&mut self) -> bool {
        let Some(offset) = self.offset else { return false };
        let rest = &self.text[offset..];
        let (line, line_end) = split_line(rest);
        let line = classify(line);
        self.offset = line_end.map(|end| offset + end);
        self.line += 1;
        self.take(line);
        if self.offset.is_none() {
            self.close_run();
        }
        true
    }

    fn take(&mut self, line: Line) {
        match line {
            Line::Rule => {}
            Line::Empty if self.paragraph < NEARLY_NINE => self.paragraph = 0,
            Line::Empty | Line::Text => self.close_run(),
            Line::Grids(grids) => {
                self.close_run();
                grids.into_iter().for_each(|grid| self.keep(Found::grid(self.line, grid)));
            }
            Line::Marks(marks) => {
                self.marks.push((self.line, marks));
                self.lengthen_run(rows::has_only_whole_grids(&self.marks, LONGEST_RUN));
            }
            Line::Fields(fields) => {
                self.fields.push((self.line, fields));
                self.lengthen_run(self.fields.len() >= LONGEST_RUN);
            }
        }
    }

    fn lengthen_run(&mut self, is_long_enough: bool) {
        self.paragraph += 1;
        if is_long_enough {
            self.close_run();
        }
    }

    fn close_run(&mut self) {
        self.paragraph = 0;
        if self.marks.is_empty() {
            table::restore_trimmed(&mut self.fields);
        }
        let mut found: Vec<Found> = Vec::new();
        let in_rows = rows::assemble(std::mem::take(&mut self.marks));
        for next in in_rows.into_iter().chain(table::assemble(std::mem::take(&mut self.fields))) {
            found.insert(found.partition_point(|earlier| earlier.line < next.line), next);
        }
        found.into_iter().for_each(|found| self.keep(found));
    }

    /// Keeps anything but the solution that many files print after each puzzle.
    fn keep(&mut self, found: Found) {
        let solves = |grid: Grid, puzzle: Grid| grid.blanks().is_empty() && grid.extends(&puzzle);
        let previous = self.found.last().and_then(|previous| previous.grid);
        if !found.grid.zip(previous).is_some_and(|(grid, puzzle)| solves(grid, puzzle)) {
            self.found.push(found);
        }
    }
}

/// The first line, and where the next one starts if there is one.
fn split_line(text: &str) -> (&str, Option<usize>) {
    let is_line_end = |symbol| {
        matches!(symbol, '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}')
    };
    match text.char_indices().find(|&(_, symbol)| is_line_end(symbol)) {
        Some((at, _)) if text[at..].starts_with("\r\n") => (&text[..at], Some(at + 2)),
        Some((at, symbol)) => (&text[..at], Some(at + symbol.len_utf8())),
        None => (text, None),
    }
}
