//! Assembles grids from spreadsheet rows, where an empty field may be a blank or just margin.

use super::edges::{Content, content, nine_at_a_time};
use super::fields::{Field, Fields};
use super::row::{FEWEST_ROWS, Numbered, Span, grids_of};
use crate::engine::sudoku::reader::cause::Fault;
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::small_cells;
use crate::engine::sudoku::reader::symbols::Written;

type Row = Numbered<Vec<Field>>;

pub fn assemble(run: Vec<Numbered<Fields>>) -> Vec<Span> {
    let run = without_delimiters(run);
    if let Some(spans) = run.iter().map(small_puzzle).collect() {
        return spans;
    }
    // A title sits in a row of its own; a label sits beside cells.
    let is_labelled =
        run.iter().filter(|(_, fields)| fields.contains(&None)).count() * 2 > run.len();
    let is_title = |(_, fields): &Row| {
        let cells = fields.iter().flatten().filter(|cell| **cell != Written::UNMARKED).count();
        fields.contains(&None) && cells <= 1 && !is_labelled && run.len() != 9
    };
    run.split(is_title).filter(|rows| rows.len() >= FEWEST_ROWS).flat_map(one_table).collect()
}

/// A row that is a whole 4×4 or 6×6 puzzle.
fn small_puzzle((line, fields): &Row) -> Option<Span> {
    let cells: Vec<Written> = fields.iter().copied().collect::<Option<_>>()?;
    Some(Span::new(small_cells::small_puzzle(&cells)?, *line, *line))
}

/// Takes away Markdown's delimiter line, and the head above it unless that is the first row.
fn without_delimiters(run: Vec<Numbered<Fields>>) -> Vec<Row> {
    const HYPHEN: Field = Some(Written::Blank('-'));
    let has_hyphens =
        run.iter().any(|(_, row)| matches!(row, Fields::Cells(it) if it.contains(&HYPHEN)));
    let (length, mut has_head) = (run.len(), false);
    let mut rows = Vec::new();
    for (index, (line, fields)) in run.into_iter().enumerate() {
        let may_delimit = index <= 1 && !length.is_multiple_of(9);
        match fields {
            Fields::Cells(fields) => rows.push((line, fields)),
            Fields::Delimiter { looks_like_row: true } if has_hyphens && !may_delimit => {
                rows.push((line, vec![HYPHEN; 9]));
            }
            Fields::Delimiter { .. } => has_head |= index == 1,
        }
    }
    let is_row = |(_, fields): &Row| content(fields.iter().copied()) == Content::Cells;
    if has_head && rows.len() == 10 && !is_row(&rows[0]) {
        rows.remove(0);
    }
    rows
}

/// Puts back the empty fields that were trimmed from the end of every row, as editors do with
/// tabs. Only if the rows fill exactly nine lines, where an empty line was an empty row.
pub fn restore_trimmed(run: &mut Vec<Numbered<Fields>>) {
    let (Some(&(first, _)), Some(&(last, _))) = (run.first(), run.last()) else { return };
    let trimmed_width = |(_, row): &Numbered<Fields>| match row {
        Fields::Cells(fields) => fields.last()?.and_then(Written::digit).map(|_| fields.len()),
        Fields::Delimiter { .. } => None,
    };
    let widths: Option<Vec<usize>> = run.iter().map(trimmed_width).collect();
    if last - first == 8 && widths.is_some_and(|widths| widths.into_iter().max() == Some(9)) {
        for (index, line) in (first..=last).enumerate() {
            if run[index].0 != line {
                run.insert(index, (line, Fields::Cells(Vec::new())));
            }
            if let Fields::Cells(fields) = &mut run[index].1 {
                fields.resize(9, Some(Written::UNMARKED));
            }
        }
    }
}

fn one_table(rows: &[Row]) -> Vec<Span> {
    let (first, last) = (rows[0].0, rows[rows.len() - 1].0);
    let unclear = || vec![Span::new(Finding::refused(Fault::UnclearEdges), first, last)];
    let by_row: Vec<_> = rows.iter().map(|(_, fields)| content(fields.iter().copied())).collect();
    if by_row.iter().all(|&content| content == Content::Nothing) {
        return Vec::new();
    }
    let Some(kept) = nine_at_a_time(&by_row) else { return unclear() };
    let rows: Vec<Row> = kept.into_iter().map(|index| rows[index].clone()).collect();

    // Rows of different lengths are not evened out: the missing field could be anywhere.
    let width = rows.first().map_or(0, |(_, fields)| fields.len());
    if rows.iter().any(|(_, fields)| fields.len() != width) {
        return grids(&rows);
    }
    let column = |at: usize| content(rows.iter().map(|(_, fields)| fields[at]));
    let Some(columns) = nine_at_a_time(&(0..width).map(column).collect::<Vec<_>>()) else {
        return unclear();
    };
    let within = |columns: &[usize]| {
        let narrowed =
            |(line, fields): &Row| (*line, columns.iter().map(|&at| fields[at]).collect());
        grids(&rows.iter().map(narrowed).collect::<Vec<_>>())
    };
    columns
        .chunks(if columns.len().is_multiple_of(9) { 9 } else { columns.len() })
        .flat_map(within)
        .collect()
}

fn grids(rows: &[Row]) -> Vec<Span> {
    let filled =
        |fields: &[Field]| fields.iter().map(|it| it.unwrap_or(Written::UNMARKED)).collect();
    let cells: Vec<Vec<Written>> = rows.iter().map(|(_, fields)| filled(fields)).collect();
    let lines = rows.iter().zip(&cells).map(|((line, _), cells)| (*line, cells.as_slice()));
    let mut spans = grids_of(&lines.collect::<Vec<_>>());
    for (row, (_, fields)) in rows.iter().enumerate() {
        if let Some((column, span)) =
            fields.iter().position(Option::is_none).zip(spans.get_mut(row / 9))
        {
            span.finding
                .cause
                .get_or_insert(Fault::NotACell { row: row % 9 + 1, column: column + 1 }.into());
        }
    }
    spans
}
