//! SumoCue: `SumoCueV1=`, and then each cell, with `J` before its region and `+` where it joins a cage.

use crate::engine::sudoku::reader::cause::{Cause, Tool};
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::rules::{Regions, Rules};

pub fn read(word: &str) -> Option<Finding> {
    let (_, cells) = word.split_once("SumoCueV1=")?;
    let labels: Vec<_> = cells.split('J').skip(1).map(|rest| rest.chars().next()).collect();
    let regions = if labels.len() == 81 { Regions::labelled(&labels) } else { Regions::Boxes };
    let rules = Rules { regions, has_cages: cells.contains('+'), ..Rules::CLASSIC };
    Some(rules.refusal().unwrap_or(Finding::refused(Cause::Unsupported(Tool::SumoCue))))
}
