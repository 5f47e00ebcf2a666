//! Rows as a program writes them: `[[0, 0, 2, …], [7, …], …]`, on one line or several.

use super::fields::cell;
use super::row::{Marks, NEARLY_A_ROW};
use crate::engine::sudoku::reader::symbols::{Written, is_quote};

/// The innermost lists in a line that are about as long as a row, or hold a whole grid.
pub fn rows(text: &str) -> Vec<Marks> {
    let closed =
        text.split_inclusive([']', '}', ')']).filter_map(|part| part.strip_suffix([']', '}', ')']));
    let lists = closed.filter_map(|part| Some(part.rsplit_once(['[', '{', '('])?.1));
    lists.filter_map(row).map(|cells| Marks { cells, has_words: false }).collect()
}

fn row(list: &str) -> Option<Vec<Written>> {
    let list = list.trim();
    let items = list.strip_suffix(',').unwrap_or(list).split(',');
    let item = |text: &str| {
        let text = text.trim_matches(|symbol| symbol == ' ' || is_quote(symbol));
        cell(text).or(text.chars().next().map(Written::Stray))
    };
    let cells: Vec<Written> = items.filter_map(item).collect();
    let strays = cells.iter().filter(|cell| cell.is_stray()).count();
    ((NEARLY_A_ROW.contains(&cells.len()) || cells.len() == 81) && strays <= 2).then_some(cells)
}
