//! Assembles grids from spreadsheet rows, where an empty field may be a blank or just margin.

use super::rows::{FEWEST_ROWS, from_rows};
use super::scanner::Numbered;
use super::symbols::Written;
use super::{Fault, Found};
use crate::engine::sudoku::Digit;

type Field = Option<Written>;
type Row = Numbered<Vec<Field>>;

/// What a whole row or column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Nothing,
    Cells,
    /// The digits 1 to 9 in order: coordinates, if there is a grid beside them.
    Numbering,
    Words,
}

fn content(fields: impl Iterator<Item = Field>) -> Content {
    let used: Vec<Field> = fields.filter(|&field| field != Some(Written::UNMARKED)).collect();
    let digits = || used.iter().map(|field| field.and_then(Written::digit));
    let from_zero = used.first() == Some(&Some(Written::Blank('0')))
        && digits().skip(1).eq(Digit::all().take(8).map(Some));
    if used.is_empty() {
        Content::Nothing
    } else if from_zero || digits().eq(Digit::all().map(Some)) {
        Content::Numbering
    } else if used.contains(&None) {
        Content::Words
    } else {
        Content::Cells
    }
}

pub fn assemble(run: Vec<Row>) -> Vec<Found> {
    // A title sits in a row of its own; a label sits beside cells.
    let is_labelled =
        run.iter().filter(|(_, fields)| fields.contains(&None)).count() * 2 > run.len();
    let is_title = |(_, fields): &Row| {
        let cells = fields.iter().flatten().filter(|cell| **cell != Written::UNMARKED).count();
        fields.contains(&None) && cells <= 1 && !is_labelled
    };
    run.split(is_title).filter(|rows| rows.len() >= FEWEST_ROWS).flat_map(one_table).collect()
}

/// Puts back the empty fields that were trimmed from the end of every row, as editors do with
/// tabs. Only if the rows fill exactly nine lines, where an empty line was an empty row.
pub fn restore_trimmed(run: &mut Vec<Row>) {
    let (Some(&(first, _)), Some(&(last, _))) = (run.first(), run.last()) else { return };
    let is_trimmed = |(_, fields): &Row| {
        fields.len() <= 9 && fields.last().copied().flatten().and_then(Written::digit).is_some()
    };
    if last - first == 8
        && run.iter().all(is_trimmed)
        && run.iter().any(|(_, fields)| fields.len() == 9)
    {
        for (index, line) in (first..=last).enumerate() {
            if run[index].0 != line {
                run.insert(index, (line, Vec::new()));
            }
            run[index].1.resize(9, Some(Written::UNMARKED));
        }
    }
}

fn one_table(rows: &[Row]) -> Vec<Found> {
    let unclear = || vec![Found { line: rows[0].0, grid: None, fault: Some(Fault::UnclearEdges) }];
    let by_row: Vec<_> = rows.iter().map(|(_, fields)| content(fields.iter().copied())).collect();
    if by_row.iter().all(|&content| content == Content::Nothing) {
        return Vec::new();
    }
    let Some(kept) = nine_at_a_time(&by_row) else { return unclear() };
    let rows: Vec<&Row> = kept.into_iter().map(|index| &rows[index]).collect();

    // Rows of different lengths are not evened out: the missing field could be anywhere.
    let width = rows.first().map_or(0, |(_, fields)| fields.len());
    let mut columns = None;
    if rows.iter().all(|(_, fields)| fields.len() == width) {
        let column = |at: usize| content(rows.iter().map(|(_, fields)| fields[at]));
        let Some(kept) = nine_at_a_time(&(0..width).map(column).collect::<Vec<_>>()) else {
            return unclear();
        };
        columns = Some(kept);
    }
    let (mut cells, mut strays) = (Vec::new(), Vec::new());
    for (row, (_, fields)) in rows.iter().enumerate() {
        let fields = columns
            .as_ref()
            .map_or(fields.clone(), |kept| kept.iter().map(|&at| fields[at]).collect());
        strays.extend(fields.iter().position(Option::is_none).map(|column| (row, column)));
        cells.push(
            fields.iter().map(|field| field.unwrap_or(Written::UNMARKED)).collect::<Vec<_>>(),
        );
    }
    let lines = rows.iter().zip(&cells).map(|((line, _), cells)| (*line, cells.as_slice()));
    let mut found = from_rows(&lines.collect::<Vec<_>>());
    for (row, column) in strays {
        if let Some(found) = found.get_mut(row / 9) {
            found.fault.get_or_insert(Fault::NotACell { row: row % 9 + 1, column: column + 1 });
        }
    }
    found
}

/// Which of a table's rows (or columns) are the grid's, leaving out labels, margins and gaps.
/// `None` if the margins allow more than one answer.
fn nine_at_a_time(lines: &[Content]) -> Option<Vec<usize>> {
    let mut kept: Vec<usize> = (0..lines.len()).collect();
    if lines.len() <= 9 {
        return Some(kept);
    }
    let is_used = |index: &usize| lines[*index] != Content::Nothing;
    let first = kept.iter().position(is_used)?;
    if matches!(lines[first], Content::Numbering | Content::Words) {
        kept.drain(..=first);
    }
    if let Some(last) =
        kept.iter().rposition(is_used).filter(|&last| lines[kept[last]] == Content::Words)
    {
        kept.truncate(last);
    }
    let (start, end) = (kept.iter().position(is_used)?, kept.iter().rposition(is_used)? + 1);
    let used = &kept[start..end];
    let without_gaps = |period: usize| {
        let is_gap = |at: usize| at % period == period - 1;
        let fits = (used.len() + 1).is_multiple_of(period)
            && !used.iter().skip(period - 1).step_by(period).any(is_used);
        let rest: Vec<usize> =
            (0..used.len()).filter(|&at| !is_gap(at)).map(|at| used[at]).collect();
        (fits && rest.len().is_multiple_of(9)).then_some(rest)
    };
    match used.len() {
        0..9 if kept.len() <= 9 => Some(kept),
        0..9 if start == 0 => Some(kept[..9].to_vec()),
        0..9 if end == kept.len() => Some(kept[end - 9..].to_vec()),
        0..9 => None,
        length if length.is_multiple_of(9) => Some(used.to_vec()),
        // An empty line between the boxes, between the grids or after every row.
        _ => [4, 10, 2].into_iter().find_map(without_gaps).or_else(|| {
            Some(if kept.len().is_multiple_of(9) { kept.clone() } else { used.to_vec() })
        }),
    }
}
