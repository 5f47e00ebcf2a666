//! f-puzzles: JSON packed by lz-string, in its own links or in SudokuPad's.

use super::json::{self, Object};
use super::link::leading;
use crate::engine::sudoku::reader::cause::{Cause, Tool, Variant};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::limits::Budget;
use crate::engine::sudoku::{Cell, Content, HouseKind, Position};
use serde_json::Value;

const DAMAGED: Cause = Cause::Damaged(Tool::FPuzzles);

/// lz-string cannot be stopped part-way, and its output can grow as the square of its input.
/// This much unpacks to at most a few million characters. A classic sudoku needs under half of it.
const LONGEST_PACKED: usize = 6_000;

/// Every other key is a constraint, or draws one.
const HARMLESS_KEYS: [&str; 9] = [
    "author",
    "disabledlogic",
    "grid",
    "highlightConflicts",
    "ruleset",
    "size",
    "solution",
    "title",
    "truecandidatesoptions",
];

pub fn read(word: &str, budget: &mut Budget) -> Option<Finding> {
    let after = |marker| word.split_once(marker).map(|(_, data)| leading(data, "+/="));
    // Packed JSON always starts with the same two characters, for its brace.
    let mut candidates = ["load=", "fpuzzles", "fpuz"].into_iter().filter_map(after);
    let data = candidates.find(|data| data.starts_with("N4"))?;
    if data.len() > LONGEST_PACKED {
        return Some(Finding::refused(Cause::Unsupported(Tool::FPuzzles)));
    }
    let Some(puzzle) = unpack(data, budget) else { return Some(Finding::refused(DAMAGED)) };
    let title = puzzle.get("title").and_then(Value::as_str).unwrap_or_default();
    Some(Finding::from(position(&puzzle)).titled(title))
}

fn unpack(data: &str, budget: &mut Budget) -> Option<Object> {
    // A stream that breaks off has cost as much as a whole one, but does not say how much.
    let unpacked = lz_str::decompress_from_base64(data);
    budget.spend(unpacked.as_ref().map_or(data.len().pow(2) / 8, Vec::len));
    let text = String::from_utf16_lossy(&unpacked.filter(|text| text.len() <= json::LARGEST)?);
    serde_json::from_str(&text).ok()
}

fn position(puzzle: &Object) -> Result<Position, Cause> {
    if let Some(size) = puzzle.get("size").and_then(json::number).filter(|&size| size != 9) {
        return Err(Variant::Size(size).into());
    }
    if let Some(key) = json::keys_in_use(puzzle).find(|key| !HARMLESS_KEYS.contains(key)) {
        return Err(json::variant(key).into());
    }
    let grid = puzzle.get("grid").ok_or(DAMAGED)?;
    Cell::all().map(|cell| content(cell, &grid[cell.index() / 9][cell.index() % 9])).collect()
}

fn content(cell: Cell, fields: &Value) -> Result<Content, Cause> {
    if !fields.is_object() {
        return Err(DAMAGED);
    }
    let own_box = cell.house(HouseKind::Box).number() - 1;
    if fields.get("region").is_some_and(|region| json::number(region) != Some(own_box)) {
        return Err(Variant::Regions.into());
    }
    Ok(match json::digit(&fields["value"]) {
        Some(digit) if fields["given"] == true => Content::Given(digit),
        Some(digit) => Content::Entry(digit),
        None => {
            let marks =
                ["centerPencilMarks", "cornerPencilMarks"].map(|key| fields[key].as_array());
            Content::Notes(marks.into_iter().flatten().flatten().filter_map(json::digit).collect())
        }
    })
}
