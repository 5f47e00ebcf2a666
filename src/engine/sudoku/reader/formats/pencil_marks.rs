//! Grids that list each cell's candidates: the forums', HoDoKu's, Simple Sudoku's and SudoCue's.

use crate::engine::sudoku::reader::symbols::{Written, is_border};
use crate::engine::sudoku::{Cell, Content, Digit, DigitSet, Grid, Position};

/// A row of groups of digits. It may have a group too few or too many, so as to be told of that.
pub fn row(line: &str) -> Option<Vec<Written>> {
    let groups = line.split(is_border).filter(|group| !group.is_empty());
    let cells: Vec<Written> = groups.take(12).map(group).collect::<Option<_>>()?;
    let digits = line.chars().filter(char::is_ascii_digit).count();
    let is_row = cells.len() == 9 || (7..=11).contains(&cells.len()) && digits > 11;
    // Nine groups of nine are a whole grid on one line.
    (is_row && digits < 81).then_some(cells)
}

fn group(text: &str) -> Option<Written> {
    if let Some(entry) = text.strip_prefix('u') {
        return Digit::new(entry.parse().ok()?).map(Written::Entry);
    }
    let is_mark = |symbol: char| "*#@".contains(symbol) || symbol.is_ascii_uppercase();
    Written::from_digits(&text.trim_matches(is_mark).replace('-', ""))
}

/// The game with the notes in `marks`, if that shows the same game. Its solved cells become
/// entries, unless the game `has_entries` from a grid of their own.
pub fn added_to(game: &Position, marks: &Position, has_entries: bool) -> Option<Position> {
    let lone = Grid::from_fn(|cell| marks.get(cell).digit().or(marks.notes.in_cell(cell).only()));
    let content = |cell| match (game.get(cell), marks.get(cell).digit()) {
        (content, _) if content.digit().is_some() => content,
        (_, Some(digit)) if has_entries => Content::Notes(DigitSet::of(digit)),
        (_, Some(digit)) => Content::Entry(digit),
        (_, None) => marks.get(cell),
    };
    lone.extends(&game.grid()).then(|| Cell::all().map(content).collect())
}
