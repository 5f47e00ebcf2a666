//! What one line of text is, judged by itself.

use super::link::{cells_in_link, is_link};
use super::symbols::{Written, cells_in, grid_of, is_border, is_quote, tidy};
use crate::engine::sudoku::Grid;
use std::ops::RangeInclusive;

/// A run of this many cells was surely meant as a whole puzzle.
pub const NEARLY_A_PUZZLE: RangeInclusive<usize> = 50..=110;

pub enum Line {
    Empty,
    /// A title, a comment or other prose.
    Text,
    /// A horizontal border.
    Rule,
    /// One or more whole puzzles.
    Grids(Vec<Grid>),
    /// Cells with a mark for each blank: a row, or a piece of a puzzle.
    Marks(Marks),
    /// A row of a table, where a blank is an empty field. `None` is a field that is no cell.
    Fields(Vec<Option<Written>>),
}

pub struct Marks {
    pub cells: Vec<Written>,
    /// Whether words stood before or after the cells.
    pub has_words: bool,
}

pub fn classify(raw: &str) -> Line {
    let text = tidy(raw);
    if text.trim_matches(' ').is_empty() {
        return if text.len() == 9 {
            marks(vec![Written::UNMARKED; 9], false)
        } else {
            Line::Empty
        };
    }
    let whole = whole_puzzles(&text);
    if !whole.is_empty() {
        return Line::Grids(whole);
    }
    if let Some(cells) = text.split(' ').filter(|word| is_link(word)).find_map(cells_in_link) {
        return marks(cells, true);
    }
    if let Some(line) = fields(&text).or_else(|| spaced(&text)) {
        return line;
    }
    if let Some(cells) = cells_in(&text) {
        let has_digits = cells.iter().any(|cell| cell.digit().is_some());
        let is_rule = cells.is_empty() || !has_digits && text.contains(['+', '=']);
        return if is_rule { Line::Rule } else { marks(cells, false) };
    }
    among_words(&text).map_or(Line::Text, |cells| marks(cells, true))
}

fn marks(cells: Vec<Written>, has_words: bool) -> Line {
    let is_whole = cells.len() == 81 && cells.iter().any(|cell| cell.digit().is_some());
    match cells.len() {
        _ if is_whole => Line::Grids(vec![grid_of(&cells)]),
        // A date or a number in a sentence.
        0..9 if has_words => Line::Text,
        _ => Line::Marks(Marks { cells, has_words }),
    }
}

/// The unbroken runs of exactly 81 cells, whatever ids, ratings or comments stand around them.
fn whole_puzzles(text: &str) -> Vec<Grid> {
    let runs =
        text.split(|symbol| is_border(symbol) || symbol == '&').filter(|run| run.len() >= 81);
    let runs = runs.filter_map(|run| {
        cells_in(run).filter(|cells| cells.len() == 81).or_else(|| cells_in(run.split('#').next()?))
    });
    runs.filter(|cells| cells.len() == 81)
        .map(|cells| grid_of(&cells))
        .filter(|grid| *grid != Grid::EMPTY)
        .collect()
}

/// A row from a spreadsheet or a ruled table: one field per cell.
fn fields(text: &str) -> Option<Line> {
    let count = |separator| text.matches(separator).count();
    let separator = ['\t', ';', ',', '|'].into_iter().max_by_key(|&separator| count(separator))?;
    if count(separator) < 6 {
        // A short row may be one whose empty fields were trimmed from its end.
        let cells: Option<Vec<_>> = text.split(separator).map(field_cell).collect();
        let is_trimmed_row = |cells: &Vec<Written>| {
            separator != '|'
                && cells.len() > 1
                && cells.last().is_some_and(|cell| cell.digit().is_some())
        };
        return cells
            .filter(is_trimmed_row)
            .map(|cells| Line::Fields(cells.into_iter().map(Some).collect()));
    }
    let is_padding =
        |symbol| symbol != separator && (is_quote(symbol) || " \t[](){}=".contains(symbol));
    let mut row = text.trim_matches(is_padding);
    // A ruled table closes both ends of a row, and may double the rule between boxes.
    let undoubled = row.replace("||", "|");
    if separator == '|' && row.starts_with('|') && row.ends_with('|') {
        row = if undoubled.contains(' ') { &undoubled } else { row };
        row = row.get(1..row.len() - 1)?;
    }
    let fields: Vec<_> =
        row.split(separator).map(|field| field_cell(field.trim_matches(is_padding))).collect();
    let others = fields.iter().filter(|field| field.is_none()).count();
    match fields.iter().copied().collect::<Option<Vec<_>>>() {
        Some(cells) if NEARLY_A_PUZZLE.contains(&cells.len()) => {
            // A list may end with its separator.
            let is_terminated = cells.len() == 82 && cells[81] == Written::UNMARKED;
            Some(marks(cells[..cells.len() - usize::from(is_terminated)].to_vec(), false))
        }
        None if others > 2 && !row.contains(|symbol: char| symbol.is_ascii_alphanumeric()) => {
            Some(Line::Rule)
        }
        None if others > 2 => None,
        _ => Some(Line::Fields(fields)),
    }
}

fn field_cell(field: &str) -> Option<Written> {
    // Programs that store numbers as decimals write a 5 as 5.0, and a gap as NaN or null.
    let field = field.strip_suffix(".0").or(field.strip_suffix(",0")).unwrap_or(field);
    let mut symbols = field.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Some(Written::UNMARKED),
        (Some(symbol), None) => Written::from_char(symbol),
        _ => ["null", "none", "nan", "na"]
            .iter()
            .any(|gap| field.eq_ignore_ascii_case(gap))
            .then_some(Written::UNMARKED),
    }
}

/// A line where spaces are the blanks, which only its exact width can show.
fn spaced(text: &str) -> Option<Line> {
    if !text.contains(' ') || !text.chars().all(|symbol| matches!(symbol, '1'..='9' | ' ' | '|')) {
        return None;
    }
    let cell = |symbol| Written::from_char(symbol).unwrap_or(Written::UNMARKED);
    let boxes: Vec<&str> = text.trim_matches('|').split('|').collect();
    let cells: Vec<Written> = match boxes[..] {
        [row] if row.len() == 9 || row.len() == 81 => row.chars().map(cell).collect(),
        [_, middle, _] => {
            // The middle box shows the spacing; an outer one may lack the padding on its open side.
            let (start, step) = match middle.len() {
                3 => (0, 1),
                5 => (0, 2),
                7 => (1, 2),
                9 => (1, 3),
                _ => return None,
            };
            let row =
                format!("{:>width$}{middle}{:<width$}", boxes[0], boxes[2], width = middle.len());
            let offsets = (0..9).map(|index| index / 3 * middle.len() + start + index % 3 * step);
            offsets.map(|offset| cell(char::from(row.as_bytes()[offset]))).collect()
        }
        _ => return None,
    };
    let keeps_every_digit =
        cells.iter().filter_map(|cell| cell.digit()).count() == cells_in(text)?.len();
    keeps_every_digit.then(|| marks(cells, false))
}

/// The longest stretch of cells between the words of a label or a comment.
fn among_words(text: &str) -> Option<Vec<Written>> {
    let mut stretches = vec![Vec::new()];
    for word in text.split_inclusive([' ', '\t', ':', ';', ',', '|']) {
        match cells_in(word) {
            // "Row 3:" ends with a number that is no cell.
            Some(_) if word.ends_with(':') && stretches.len() > 1 => stretches.push(Vec::new()),
            Some(cells) if word.trim() != "#" => stretches.last_mut()?.extend(cells),
            _ => stretches.push(Vec::new()),
        }
    }
    stretches.into_iter().max_by_key(Vec::len)
}
