//! sudoku.coach: `SCv7_32_`, then base 32 of zlib of JSON.

use super::json::{self, Object};
use super::link::leading;
use crate::engine::sudoku::reader::cause::{Cause, Tool, Variant};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::limits::Budget;
use crate::engine::sudoku::{Cell, Content, DigitSet, Grid, Position};
use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const DAMAGED: Cause = Cause::Damaged(Tool::SudokuCoach);

/// The form has no published list of keys, so a constraint is known by a word in its key.
const CONSTRAINTS: [&str; 14] = [
    "anti",
    "arrow",
    "cage",
    "constraint",
    "diagonal",
    "jigsaw",
    "killer",
    "kropki",
    "palindrome",
    "renban",
    "sandwich",
    "thermo",
    "whisper",
    "windoku",
];

pub fn read(word: &str, budget: &mut Budget) -> Option<Finding> {
    let (_, data) = word.split_once("SCv7_32_")?;
    let Some(state) = unpack(leading(data, ""), budget) else {
        return Some(Finding::refused(DAMAGED));
    };
    let title = state.get("title").and_then(|title| title.as_str()).unwrap_or_default();
    Some(
        Finding::from(classic(&state).and_then(|()| position(&state).ok_or(DAMAGED))).titled(title),
    )
}

fn unpack(data: &str, budget: &mut Budget) -> Option<Object> {
    let packed = BASE32_DNSSEC.decode(data.as_bytes()).ok()?;
    let unpacked = decompress_to_vec_zlib_with_limit(&packed, json::LARGEST);
    budget.spend(unpacked.as_ref().map_or_else(|error| error.output.len(), Vec::len));
    serde_json::from_slice(&unpacked.ok()?).ok()
}

fn classic(state: &Object) -> Result<(), Cause> {
    if let Some(size) = state.get("gridSize").and_then(json::number).filter(|&size| size != 9) {
        return Err(Variant::Size(size).into());
    }
    let is_constraint =
        |key: &&str| CONSTRAINTS.iter().any(|word| key.to_lowercase().contains(word));
    json::keys_in_use(state)
        .find(is_constraint)
        .map_or(Ok(()), |key| Err(json::variant(key).into()))
}

fn position(state: &Object) -> Option<Position> {
    let text =
        |key| state.get(key).and_then(|value| value.as_str()).filter(|text| !text.is_empty());
    let givens: Grid = text("givenDigits")?.parse().ok()?;
    let entries: Grid = text("userDigits").map_or(Some(Grid::EMPTY), |text| text.parse().ok())?;
    let masks: Vec<u16> = match text("userCellCandidates") {
        Some(masks) => masks.split('-').map(|mask| mask.parse().ok()).collect::<Option<_>>()?,
        None => vec![0; 81],
    };
    let content = |(cell, mask): (Cell, &u16)| {
        let digit = givens[cell].map(Content::Given).or(entries[cell].map(Content::Entry));
        digit.unwrap_or(Content::Notes(DigitSet::from_bits(mask >> 1)))
    };
    (masks.len() == 81).then(|| Cell::all().zip(&masks).map(content).collect())
}
