//! Assembles grids from neighbouring lines in which every blank has a mark.

use super::row::{FEWEST_ROWS, Marks, NEARLY_A_ROW, Numbered, Span, grids_of};
use crate::engine::sudoku::reader::limits::NEARLY_A_PUZZLE;
use crate::engine::sudoku::reader::small_cells::small_puzzle;
use crate::engine::sudoku::reader::symbols::{Written, has_digits};
use crate::engine::sudoku::reader::written::finding_of;

type Row = Numbered<Marks>;

pub fn assemble(mut run: Vec<Row>) -> Vec<Span> {
    if let Some(halves) = side_by_side(&run) {
        return halves.into_iter().flat_map(assemble).collect();
    }
    drop_borders(&mut run);
    drop_indents(&mut run);
    if let Some(found) = wrapped(&run) {
        return found;
    }
    let (long, mut run): (Vec<_>, Vec<_>) =
        run.into_iter().partition(|(_, marks)| is_broken_puzzle(marks));
    drop_coordinates(&mut run);
    let broken = long.iter().map(|(line, marks)| Span::new(finding_of(&marks.cells), *line, *line));
    grids(&run).into_iter().chain(broken).collect()
}

/// Whether a line was meant as a whole puzzle. A short one must look like nothing else.
fn is_broken_puzzle(marks: &Marks) -> bool {
    let blanks = marks.cells.iter().filter_map(|cell| cell.mark()).count();
    let is_plain = !marks.has_words && !mixes_blank_marks(marks) && blanks * 3 >= marks.cells.len();
    let shortest = if is_plain { NEARLY_A_ROW.end() + 1 } else { *NEARLY_A_PUZZLE.start() };
    marks.cells.len() >= shortest && has_digits(&marks.cells)
        || small_puzzle(&marks.cells).is_some()
}

/// The left and the right of two grids on the same lines.
fn side_by_side(run: &[Row]) -> Option<[Vec<Row>; 2]> {
    let is_double = |(_, marks): &&Row| marks.cells.len() == 18 && has_digits(&marks.cells);
    if run.iter().filter(is_double).count() < FEWEST_ROWS {
        return None;
    }
    let mut halves = [Vec::new(), Vec::new()];
    for (line, marks) in run {
        let is_wide = (16..=20).contains(&marks.cells.len());
        let (left, right) = marks.cells.split_at(if is_wide { 9 } else { marks.cells.len() });
        // It cannot be known which side a missing cell belongs to, so both are told of it.
        let left = if is_wide && right.len() != 9 { &marks.cells[..right.len()] } else { left };
        for (half, cells) in halves.iter_mut().zip([left, right]) {
            half.push((*line, Marks { cells: cells.to_vec(), has_words: marks.has_words }));
        }
    }
    Some(halves)
}

/// Tells a border of dashes from an empty row: a row is as wide as the others, and is written
/// with the mark that they use for their blanks.
fn drop_borders(run: &mut Vec<Row>) {
    let in_use: Vec<char> = run
        .iter()
        .filter(|(_, marks)| has_digits(&marks.cells) && !mixes_blank_marks(marks))
        .filter_map(|(_, marks)| marks.cells.iter().find_map(|cell| cell.mark()))
        .collect();
    run.retain(|(_, marks)| {
        let mark = marks.cells.iter().find_map(|cell| cell.mark()).unwrap_or_default();
        let may_be_row =
            marks.cells.len() == 9 || marks.cells.len() == 1 || matches!(mark, '.' | '0');
        has_digits(&marks.cells) || may_be_row && (in_use.contains(&mark) || marks.cells.len() == 1)
    });
    // Borders of exactly nine dashes, in a grid whose blanks are dashes too, show only by their place.
    let borders: &[usize] = match run.len() {
        11 => &[7, 3],
        13 => &[12, 8, 4, 0],
        _ => &[],
    };
    if borders.iter().all(|&index| !has_digits(&run[index].1.cells)) {
        for &index in borders {
            run.remove(index);
        }
    }
}

/// In a column of single cells, as JSON is indented, eight spaces before a digit are not blanks.
fn drop_indents(run: &mut [Row]) {
    if run.iter().filter(|(_, marks)| marks.cells.len() == 1).count() * 2 > run.len().max(9) {
        for (_, marks) in
            run.iter_mut().filter(|(_, marks)| marks.cells.starts_with(&[Written::UNMARKED; 8]))
        {
            marks.cells.drain(..8);
        }
    }
}

/// Long lines that a mail program has wrapped, or a column with one cell to a line.
fn wrapped(mut run: &[Row]) -> Option<Vec<Span>> {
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
        found.push(Span::new(finding_of(&cells), *line, pieces[pieces.len() - 1].0));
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

/// A row uses one mark for all its blanks. A date such as `10.05.2026` does not.
fn mixes_blank_marks(marks: &Marks) -> bool {
    let mut blanks = marks.cells.iter().filter_map(|cell| cell.mark());
    let first = blanks.next();
    blanks.any(|mark| Some(mark) != first)
}

fn grids(run: &[Row]) -> Vec<Span> {
    let most = |test: fn(&Marks) -> bool| {
        run.iter().filter(|(_, marks)| test(marks)).count() * 2 > run.len()
    };
    let (most_have_words, most_mix_marks) =
        (most(|marks| marks.has_words), most(mixes_blank_marks));
    let is_odd = |marks: &Marks| {
        marks.has_words && !most_have_words || mixes_blank_marks(marks) && !most_mix_marks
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
    // A few rows are a list of numbers, unless they are plainly what is left of a grid.
    let is_plain = |(_, marks): &&Row| {
        marks.cells.len() == 9
            && !is_odd(marks)
            && marks.cells.iter().any(|cell| cell.digit().is_none())
    };
    if rows.len() < FEWEST_ROWS && (rows.len() < 2 || !rows.iter().all(is_plain)) {
        return Vec::new();
    }
    let rows: Vec<_> =
        rows.into_iter().map(|(line, marks)| (*line, marks.cells.as_slice())).collect();
    grids_of(&rows)
}
