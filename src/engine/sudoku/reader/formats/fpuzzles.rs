//! f-puzzles: JSON packed by lz-string, in its own links or in SudokuPad's.

use super::json::{self, Object};
use super::link::leading;
use crate::engine::sudoku::reader::cause::{Cause, Tool};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::limits::{Budget, MAX_UNPACKED};
use crate::engine::sudoku::reader::rules::{Regions, Rules};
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
/// The names that are rules even in SudokuPad's metadata, which is otherwise only text.
const METADATA_RULES: [&str; 2] = ["antiking", "antiknight"];

pub fn read(word: &str, budget: &mut Budget) -> Option<Finding> {
    let after = |marker| word.split_once(marker).map(|(_, data)| leading(data, "+/="));
    // Packed JSON always starts with the same two characters, for its brace.
    let mut candidates = ["load=", "fpuzzles", "fpuz"].into_iter().filter_map(after);
    let data = candidates.find(|data| data.starts_with("N4"))?;
    if data.len() > LONGEST_PACKED {
        return Some(Finding::refused(Cause::LongLink(LONGEST_PACKED)));
    }
    Some(match unpack(data, budget) {
        Ok(puzzle) => Finding::from(classic(&puzzle)).titled(title(&puzzle).unwrap_or_default()),
        Err(cause) => Finding::refused(cause),
    })
}

fn unpack(data: &str, budget: &mut Budget) -> Result<Object, Cause> {
    // A stream that breaks off has cost as much as a whole one, but does not say how much.
    let unpacked = lz_str::decompress_from_base64(data);
    budget.spend(unpacked.as_ref().map_or(data.len().pow(2) / 8, Vec::len));
    let unpacked = unpacked.ok_or(DAMAGED)?;
    if unpacked.len() > MAX_UNPACKED {
        return Err(Cause::UnpacksTooLarge(Tool::FPuzzles));
    }
    serde_json::from_str(&String::from_utf16_lossy(&unpacked)).map_err(|_| DAMAGED)
}

fn title(puzzle: &Object) -> Option<&str> {
    let in_metadata = || puzzle.get("metadata")?["title"].as_str();
    let in_cage = || {
        let mut texts = json::items(puzzle.get("cage")?).iter().filter_map(cage_text);
        texts.find(|&(name, _)| name == "title").map(|(_, text)| text)
    };
    json::text(puzzle, "title").or_else(in_metadata).or_else(in_cage)
}

fn classic(puzzle: &Object) -> Result<Position, Cause> {
    let grid = puzzle.get("grid").unwrap_or(&Value::Null);
    let cells: Vec<&Value> =
        Cell::all().map(|cell| &grid[cell.index() / 9][cell.index() % 9]).collect();
    Rules { regions: regions(&cells), ..constraints(puzzle) }.check()?;
    cells.into_iter().map(content).collect()
}

fn constraints(puzzle: &Object) -> Rules {
    let rows = puzzle.get("grid").and_then(Value::as_array).map(Vec::len);
    let mut rules = Rules::sized(puzzle.get("size").and_then(json::number).or(rows).unwrap_or(9));
    for key in json::keys_in_use(puzzle).filter(|key| !HARMLESS_KEYS.contains(key)) {
        match (key, &puzzle[key]) {
            ("metadata", Value::Object(fields)) => {
                for name in json::keys_in_use(fields).filter(|name| METADATA_RULES.contains(name)) {
                    rules.add(name);
                }
            }
            ("cage", Value::Array(cages)) => {
                for cage in cages {
                    match cage_text(cage) {
                        Some((name, _)) if METADATA_RULES.contains(&name) => rules.add(name),
                        Some(_) => {}
                        None => rules.has_cages = true,
                    }
                }
            }
            _ => rules.add(key),
        }
    }
    rules
}

/// The name and the text in a cage that is not drawn, where SudokuPad keeps titles and messages.
fn cage_text(cage: &Value) -> Option<(&str, &str)> {
    let is_clear = |key: &str| cage[key].is_null() || cage[key] == "#00000000";
    let is_hidden =
        json::items(&cage["cells"]).is_empty() || is_clear("fontC") && is_clear("outlineC");
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    (is_hidden && !name.is_empty()).then_some((name.trim(), text))
}

/// A cell's `region` replaces its box's number, and `null` takes it out of every region.
fn regions(cells: &[&Value]) -> Regions {
    let label = |(cell, fields): (Cell, &&Value)| match fields.get("region") {
        Some(region) => json::number(region),
        None => Some(cell.house(HouseKind::Box).number() - 1),
    };
    let labels: Vec<Option<usize>> = Cell::all().zip(cells).map(label).collect();
    match labels.iter().flatten().count() {
        0 => Regions::None,
        81 => Regions::labelled(&labels),
        _ => Regions::Irregular,
    }
}

fn content(fields: &Value) -> Result<Content, Cause> {
    if !fields.is_object() {
        return Err(DAMAGED);
    }
    Ok(match json::digit(&fields["value"]) {
        Some(digit) if fields["given"] == true => Content::Given(digit),
        Some(digit) => Content::Entry(digit),
        None => {
            let marks =
                ["centerPencilMarks", "cornerPencilMarks"].map(|key| json::items(&fields[key]));
            Content::Notes(marks.into_iter().flatten().filter_map(json::digit).collect())
        }
    })
}
