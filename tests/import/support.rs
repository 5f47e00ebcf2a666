use crate::common::{SAMPLE, grid};
use tretre::engine::sudoku::Position;
use tretre::engine::sudoku::reader::{Finding, find};
use tretre::i18n::{Language, import};

/// Each puzzle's givens, or the English words for what is wrong with it.
pub fn outcome(text: &str) -> Vec<String> {
    let describe = |finding: &Finding| match finding.puzzle() {
        Ok(puzzle) => puzzle.givens().to_string(),
        Err(cause) => import::cause(Language::English, &cause),
    };
    match find(text) {
        Ok(reading) => reading.findings.iter().map(describe).collect(),
        Err(refusal) => vec![import::refusal(refusal).say(Language::English).to_owned()],
    }
}

/// Each of `expected` is a puzzle, or a part of the cause.
#[track_caller]
pub fn assert_reads(text: &str, expected: &[&str]) {
    let outcome = outcome(text);
    let is_met = outcome.iter().zip(expected).all(|(one, part)| one.contains(part));
    assert!(is_met && outcome.len() == expected.len(), "{outcome:?}\nfrom\n{text:.2000}");
}

#[track_caller]
pub fn only(text: &str) -> Finding {
    let [finding] = find(text).unwrap().findings.try_into().unwrap();
    finding
}

pub fn sample() -> Position {
    Position::of(grid(SAMPLE))
}

/// Nine lines, each made by `layout` from a row's cells.
pub fn rows(cells: &str, layout: impl Fn(Vec<String>) -> String) -> String {
    let cells: Vec<String> = cells.chars().map(String::from).collect();
    cells.chunks(9).map(|row| layout(row.to_vec()) + "\n").collect()
}

pub fn plain(cells: &str) -> String {
    rows(cells, |row| row.concat())
}

pub fn fixture(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/positions");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}
