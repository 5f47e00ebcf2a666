//! SudokuPad: a path that ends in `scf` or `classic` and the short form, with options after a `*`.

use super::link::{expand, leading};
use crate::engine::sudoku::reader::cause::{Cause, Tool, Variant};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::written::finding_of;

/// Less than this is a name, such as `/classic12`, and not 17 givens.
const SHORTEST: usize = 17;

pub fn read(word: &str) -> Option<Finding> {
    let mut parts = word.split(['/', '=', '?', '&', '#']);
    if parts.clone().any(|part| part.starts_with("sclN4") || part.starts_with("ctcN4")) {
        return Some(Finding::refused(Cause::Unsupported(Tool::SudokuPad)));
    }
    let rest = parts.find_map(|part| part.strip_prefix("scf").or(part.strip_prefix("classic")))?;
    let short = Some(leading(rest, "")).filter(|short| short.len() >= SHORTEST)?;
    let damaged = || Finding::refused(Cause::Damaged(Tool::SudokuPad));
    let mut finding = expand(short).map_or_else(damaged, |cells| finding_of(&cells));
    for option in rest.split('*').skip(1) {
        finding = match option.split_at_checked(1) {
            Some(("t", title)) => finding.titled(title),
            Some(("x", _)) => return Some(Finding::refused(Variant::Diagonals)),
            Some(("w", _)) => return Some(Finding::refused(Variant::Rule("windoku".to_owned()))),
            _ => finding,
        };
    }
    Some(finding)
}
