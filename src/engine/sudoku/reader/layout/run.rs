//! Neighbouring lines of cells, gathered until they can be assembled.

use super::fields::Fields;
use super::line::Line;
use super::row::{Marks, Numbered, Span};
use super::{rows, table};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::symbols::has_digits;

/// A paragraph of this many rows is a grid by itself, not one band of a grid.
const NEARLY_NINE: usize = 7;
/// Gathering stops after this many lines, so that no single step takes long. A multiple of nine.
const LONGEST: usize = 900;

#[derive(Default)]
pub struct Run {
    marks: Vec<Numbered<Marks>>,
    fields: Vec<Numbered<Fields>>,
    /// The rows since the last empty line.
    paragraph: usize,
    /// How many of `marks` have nine cells.
    whole_rows: usize,
    has_ended: bool,
}

impl Run {
    pub fn add(&mut self, number: usize, line: Line) {
        match line {
            Line::Empty if self.paragraph < NEARLY_NINE => self.paragraph = 0,
            Line::Empty => self.has_ended = true,
            Line::Rows(rows) => {
                self.paragraph += rows.len();
                self.whole_rows += rows.iter().filter(|marks| marks.cells.len() == 9).count();
                self.marks.extend(rows.into_iter().map(|marks| (number, marks)));
            }
            Line::Fields(fields) => {
                self.paragraph += 1;
                self.fields.push((number, fields));
            }
            Line::Border | Line::Text | Line::Whole(_) => {}
        }
    }

    /// Whether it has ended, or is long and can be closed here without splitting a grid.
    pub fn should_close(&self) -> bool {
        self.has_ended
            || self.fields.len() >= LONGEST
            || self.marks.len() >= LONGEST && self.whole_rows.is_multiple_of(9)
            || self.marks.len() >= LONGEST * 10
    }

    /// The grids in the order of the text, and how many lines with digits are part of none.
    pub fn assemble(mut self) -> (Vec<Finding>, usize) {
        if self.marks.is_empty() && self.fields.is_empty() {
            return (Vec::new(), 0);
        }
        let marked = self.marks.iter().filter(|(_, marks)| has_digits(&marks.cells));
        let tabled = self.fields.iter().filter(|(_, fields)| fields.has_digits());
        let lines: Vec<usize> = marked.map(|row| row.0).chain(tabled.map(|row| row.0)).collect();
        if self.marks.is_empty() {
            table::restore_trimmed(&mut self.fields);
        }
        let mut spans = rows::assemble(self.marks);
        spans.extend(table::assemble(self.fields));
        spans.sort_by_key(|span| span.finding.line);
        let is_used = |line: usize| {
            let begun = &spans[..spans.partition_point(|span| span.finding.line <= line)];
            begun.last().is_some_and(|span| line <= span.last_line)
        };
        let unused = lines.into_iter().filter(|&line| !is_used(line)).count();
        (spans.into_iter().map(|Span { finding, .. }| finding).collect(), unused)
    }
}
