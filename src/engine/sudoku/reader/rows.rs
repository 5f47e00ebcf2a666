//! Assembles grids from neighbouring lines in which every blank has a mark.

use super::line::{Marks, NEARLY_A_PUZZLE};
use super::scanner::Numbered;
use super::symbols::{Written, grid_of};
use super::{Fault, Found};
use std::ops::RangeInclusive;

/// A line of this many cells was meant as a row.
const NEARLY_A_ROW: RangeInclusive<usize> = 6..=12;
/// Fewer rows than this are a list of numbers, not a broken grid.
pub const FEWEST_ROWS: usize = 5;

type Row = Numbered<Marks>;

/// Whether a run has reached `length` lines and can be closed here without splitting a grid.
pub fn has_only_whole_grids(run: &[Row], length: usize) -> bool {
    let rows = || run.iter().filter(|(_, marks)| marks.cells.len() == 9).count();
    run.len() >= length && (run.len() >= length + 20 || rows().is_multiple_of(9))
}

pub fn assemble(mut run: Vec<Row>) -> Vec<Found> {
    drop_rules(&mut run);
    if let Some(found) = wrapped(&run) {
        return found;
    }
    let (long, mut run): (Vec<_>, Vec<_>) =
        run.into_iter().partition(|(_, marks)| marks.cells.len() > 30);
    drop_coordinates(&mut run);
    let mut found = grids(&run);
    for (line, marks) in
        long.iter().filter(|(_, marks)| NEARLY_A_PUZZLE.contains(&marks.cells.len()))
    {
        let fault = Some(Fault::CellCount(marks.cells.len()));
        found.push(Found { line: *line, grid: Some(grid_of(&marks.cells)), fault });
    }
    found
}

fn has_digits(marks: &Marks) -> bool {
    marks.cells.iter().any(|cell| cell.digit().is_some())
}

/// Tells a border of dashes from an empty row: a row is as wide as the others, and is written
/// with the mark that they use for their blanks.
fn drop_rules(run: &mut Vec<Row>) {
    let in_use: Vec<char> = run
        .iter()
        .filter(|(_, marks)| has_digits(marks) && !is_doubtful(marks))
        .filter_map(|(_, marks)| marks.cells.iter().find_map(|cell| cell.mark()))
        .collect();
    run.retain(|(_, marks)| {
        let mark = marks.cells.first().and_then(|cell| cell.mark()).unwrap_or_default();
        let may_be_row =
            marks.cells.len() == 9 || marks.cells.len() == 1 || matches!(mark, '.' | '0');
        has_digits(marks) || may_be_row && (in_use.contains(&mark) || marks.cells.len() == 1)
    });
    // Rules of exactly nine dashes, in a grid whose blanks are dashes too, show only by their place.
    let rules: &[usize] = match run.len() {
        11 => &[7, 3],
        13 => &[12, 8, 4, 0],
        _ => &[],
    };
    if rules.iter().all(|&index| !has_digits(&run[index].1)) {
        rules.iter().for_each(|&index| drop(run.remove(index)));
    }
}

/// Long lines that a mail program has wrapped, or a column with one cell to a line.
fn wrapped(mut run: &[Row]) -> Option<Vec<Found>> {
    let mut found = Vec::new();
    while let [(line, first), ..] = run {
        let width = first.cells.len();
        if width == 0 || width > 80 || NEARLY_A_ROW.contains(&width) {
            return None;
        }
        let (pieces, rest) = run.split_at_checked(81_usize.div_ceil(width))?;
        let cells: Vec<Written> =
            pieces.iter().flat_map(|(_, marks)| marks.cells.clone()).collect();
        let is_even = pieces.iter().rev().skip(1).all(|(_, marks)| marks.cells.len() == width);
        if cells.len() != 81 || !is_even {
            return None;
        }
        found.push(Found::grid(*line, grid_of(&cells)));
        run = rest;
    }
    Some(found)
}

/// Takes away the column numbers above a grid, and the row numbers down its left side.
fn drop_coordinates(run: &mut Vec<Row>) {
    let counts_up = |cells: &mut dyn Iterator<Item = &Written>| {
        cells.map(|cell| cell.digit().map(|digit| digit.index())).eq((0..9).map(Some))
    };
    if run.len() == 10 && counts_up(&mut run[0].1.cells.iter()) {
        run.remove(0);
    }
    let is_ten_wide = run.iter().all(|(_, marks)| marks.cells.len() == 10);
    if is_ten_wide && counts_up(&mut run.iter().map(|(_, marks)| &marks.cells[0])) {
        run.iter_mut().for_each(|(_, marks)| marks.cells = marks.cells.split_off(1));
    }
}

/// Whether a line looks more like a title or a date than a row.
fn is_doubtful(marks: &Marks) -> bool {
    let mut blanks = marks.cells.iter().filter_map(|cell| cell.mark());
    let first = blanks.next();
    blanks.any(|mark| Some(mark) != first)
}

fn grids(run: &[Row]) -> Vec<Found> {
    let most = |test: fn(&Marks) -> bool| {
        run.iter().filter(|(_, marks)| test(marks)).count() * 2 > run.len()
    };
    let (most_have_words, most_mix_marks) = (most(|marks| marks.has_words), most(is_doubtful));
    let is_odd = |marks: &Marks| {
        marks.has_words && !most_have_words || is_doubtful(marks) && !most_mix_marks
    };

    // A line that does not fit may be a heading or a footer, but only between grids.
    let mut rows = Vec::new();
    for row @ (_, marks) in run {
        if !rows.len().is_multiple_of(9) || marks.cells.len() == 9 && !is_odd(marks) {
            rows.push(row);
        }
    }
    if rows.is_empty() || !rows.len().is_multiple_of(9) {
        rows = run.iter().filter(|(_, marks)| NEARLY_A_ROW.contains(&marks.cells.len())).collect();
    }
    if !rows.len().is_multiple_of(9) {
        rows.retain(|(_, marks)| !is_odd(marks));
    }
    let rows: Vec<_> =
        rows.into_iter().map(|(line, marks)| (*line, marks.cells.as_slice())).collect();
    from_rows(&rows)
}

/// One grid for every nine rows, or what is wrong with them.
pub fn from_rows(rows: &[Numbered<&[Written]>]) -> Vec<Found> {
    let size = if rows.len().is_multiple_of(9) { 9 } else { rows.len() };
    let one_grid = |rows: &[Numbered<&[Written]>]| {
        let padded = rows.iter().flat_map(|(_, cells)| {
            (0..9).map(|at| cells.get(at).copied().unwrap_or(Written::UNMARKED))
        });
        let fault = match rows.iter().position(|(_, cells)| cells.len() != 9) {
            _ if rows.len() != 9 => Some(Fault::RowCount(rows.len())),
            Some(index) => Some(Fault::RowLength { row: index + 1, cells: rows[index].1.len() }),
            None => None,
        };
        Found { line: rows[0].0, grid: Some(grid_of(&padded.collect::<Vec<_>>())), fault }
    };
    rows.chunks(size).filter(|rows| rows.len() >= FEWEST_ROWS).map(one_grid).collect()
}
