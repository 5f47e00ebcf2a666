//! sudoku.coach: `SCv7_32_`, then base 32 of zlib of JSON.

use super::json::{self, Object};
use super::link::leading;
use crate::engine::sudoku::reader::cause::{Cause, Tool, check};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::limits::{Budget, MAX_UNPACKED};
use crate::engine::sudoku::reader::rules::{Regions, Rules};
use crate::engine::sudoku::{Cell, Content, DigitSet, Grid, Position};
use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

const DAMAGED: Cause = Cause::Damaged(Tool::SudokuCoach);

/// The form has no published list of keys, so an unknown one is a rule if it has one of these words.
const RULE_WORDS: [&str; 15] = [
    "anti",
    "arrow",
    "cage",
    "constraint",
    "diagonal",
    "jigsaw",
    "killer",
    "kropki",
    "palindrome",
    "region",
    "renban",
    "sandwich",
    "thermo",
    "whisper",
    "windoku",
];
/// Layers that say nothing until they have segments. The others, such as `antiKing`, need none.
const DRAWN_LAYERS: [&str; 3] = ["arrow", "cage", "thermometer"];

pub fn read(word: &str, budget: &mut Budget) -> Option<Finding> {
    let Some((_, data)) = word.split_once("SCv7_32_") else {
        let (version, _) = word.split_once("SCv")?.1.split_once('_')?;
        version.parse::<u8>().ok()?;
        return Some(Finding::refused(Cause::Unsupported(Tool::SudokuCoach)));
    };
    Some(match unpack(leading(data, ""), budget) {
        Ok(state) => {
            Finding::from(classic(&state)).titled(json::text(&state, "title").unwrap_or_default())
        }
        Err(cause) => Finding::refused(cause),
    })
}

fn unpack(data: &str, budget: &mut Budget) -> Result<Object, Cause> {
    let packed = BASE32_DNSSEC.decode(data.as_bytes()).map_err(|_| DAMAGED)?;
    let unpacked = decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED);
    budget.spend(unpacked.as_ref().map_or_else(|error| error.output.len(), Vec::len));
    let unpacked = unpacked.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Cause::UnpacksTooLarge(Tool::SudokuCoach),
        _ => DAMAGED,
    })?;
    serde_json::from_slice(&unpacked).map_err(|_| DAMAGED)
}

fn classic(state: &Object) -> Result<Position, Cause> {
    let (rules, drawing) = rules(state).ok_or(DAMAGED)?;
    rules.check()?;
    let position = position(state).ok_or(DAMAGED)?;
    // Authors draw rules of their own, so a drawing is harmless only if the givens are enough.
    if let Some(name) = drawing.filter(|_| check(position.givens).is_err()) {
        Rules::named(name).check()?;
    }
    Ok(position)
}

/// The rules, and the name of a cosmetic layer that has anything drawn in it.
fn rules(state: &Object) -> Option<(Rules, Option<&str>)> {
    let mut rules = Rules::sized(state.get("gridSize").and_then(json::number).unwrap_or(9));
    rules.regions = match state.get("regions") {
        None | Some(Value::Null) => Regions::Boxes,
        Some(Value::Array(labels)) if labels.is_empty() => Regions::None,
        Some(labels) => Regions::labelled(labels.as_array()?),
    };
    let mut drawing = None;
    for key in json::keys_in_use(state).filter(|&key| key != "regions") {
        if key == "givenConstraints" {
            for layer in state[key].as_array()? {
                let name = layer["type"].as_str()?;
                let is_empty = json::items(&layer["segments"]).is_empty();
                if name.starts_with("cosmetic") {
                    drawing = drawing.or((!is_empty).then_some(name));
                } else if !(is_empty && DRAWN_LAYERS.contains(&name)) {
                    rules.add(name);
                }
            }
        } else if RULE_WORDS.iter().any(|word| key.to_lowercase().contains(word)) {
            rules.add(key);
        }
    }
    Some((rules, drawing))
}

fn position(state: &Object) -> Option<Position> {
    let grid = |key| json::text(state, key).map_or(Some(Grid::EMPTY), |text| text.parse().ok());
    let (givens, entries) = (grid("givenDigits")?, grid("userDigits")?);
    let (centre, corner) =
        (marks(state, "userCellCandidates")?, marks(state, "userBoxCandidates")?);
    let content = |cell: Cell| {
        let digit = givens[cell].map(Content::Given).or(entries[cell].map(Content::Entry));
        digit.unwrap_or(Content::Notes(centre[cell.index()] | corner[cell.index()]))
    };
    Some(Cell::all().map(content).collect())
}

/// A number for each cell, with bit d set for the digit d.
fn marks(state: &Object, key: &str) -> Option<[DigitSet; 81]> {
    let Some(masks) = json::text(state, key) else { return Some([DigitSet::EMPTY; 81]) };
    let digits = |mask: &str| Some(DigitSet::from_bits(mask.parse::<u16>().ok()? >> 1));
    masks.split('-').map(digits).collect::<Option<Vec<_>>>()?.try_into().ok()
}
