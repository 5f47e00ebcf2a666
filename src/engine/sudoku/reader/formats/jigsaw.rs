//! A jigsaw as two strings: 81 givens, and then a map with a region's label for each cell.

use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::rules::{Regions, Rules};
use crate::engine::sudoku::reader::symbols::{cells_in, is_border, starts_with_empty_line};
use crate::engine::sudoku::reader::written::finding_of;

/// No map takes more bytes, however it is spaced.
const LONGEST_MAP: usize = 600;

/// The givens and the map on one line.
pub fn read(line: &str) -> Option<Finding> {
    let givens = line.split(is_border).find_map(|run| run.get(..81))?;
    let (before, rest) = line.split_once(givens)?;
    let (rules, _) =
        leading_map(rest).or_else(|| leading_map(rest.trim_start_matches(is_border)))?;
    let cells = cells_in(givens)?;
    Some(rules.refusal().unwrap_or_else(|| finding_of(&cells)).titled(before))
}

/// The rules in the map that `text` starts with, on one line or several, and the map's length.
pub fn leading_map(text: &str) -> Option<(Rules, usize)> {
    if starts_with_empty_line(text) {
        return None;
    }
    let mut labels = Vec::new();
    let mut is_quoting = true;
    for (at, symbol) in text.char_indices().take_while(|&(at, _)| at < LONGEST_MAP) {
        if symbol.is_whitespace() || is_quoting && symbol == '>' {
            is_quoting |= symbol == '\n';
            continue;
        }
        is_quoting = false;
        // Most lines are puzzles, whose tenth blank ends the search.
        if labels.iter().filter(|&&label| label == symbol).count() == 9 {
            return None;
        }
        labels.push(symbol);
        if labels.len() == 81 {
            let end = at + symbol.len_utf8();
            let ends_word =
                !text[end..].starts_with(|next: char| next.is_alphanumeric() || next == '&');
            return (ends_word && is_map(&labels))
                .then(|| (Rules { regions: Regions::labelled(&labels), ..Rules::CLASSIC }, end));
        }
    }
    None
}

/// A solution too has nine labels nine times each, but only in a map are their cells joined.
fn is_map(labels: &[char]) -> bool {
    (0..81).all(|cell| labels[..cell].contains(&labels[cell]) || region_size(labels, cell) == 9)
}

/// How many cells can be reached from `start` without leaving its label.
fn region_size(labels: &[char], start: usize) -> usize {
    let are_beside = |one: usize, other: usize| {
        (one / 9).abs_diff(other / 9) + (one % 9).abs_diff(other % 9) == 1
    };
    let mut reached = vec![start];
    while let Some(next) = (0..81).find(|&cell| {
        labels[cell] == labels[start]
            && !reached.contains(&cell)
            && reached.iter().any(|&it| are_beside(it, cell))
    }) {
        reached.push(next);
    }
    reached.len()
}
