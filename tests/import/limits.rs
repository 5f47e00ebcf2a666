use crate::common::*;
use crate::formats::coach;
use crate::support::*;
use serde_json::json;
use tretre::engine::sudoku::reader::{Refusal, find};

#[test]
fn a_huge_line_without_a_puzzle_is_one_fault() {
    for unit in ["1", "1,", ". ", "é", "[", "https://a/"] {
        assert_reads(&unit.repeat(100_000), &["far too long"]);
    }
}

#[test]
fn a_huge_line_of_puzzles_loses_none() {
    let lists = rows(SAMPLE, |row| format!("[{}],", row.join(","))).replace('\n', "");
    for unit in [format!("\"{SAMPLE}\","), format!("[{lists}],")] {
        assert_reads(&format!("[{}]", unit.repeat(1_000)), &[SAMPLE; 1_000]);
    }
}

#[test]
fn unpacking_is_bounded_for_each_link_and_for_all() {
    let padded = |length| coach(&json!({ "givenDigits": SAMPLE, "a": " ".repeat(length) })) + "\n";
    assert_reads(&padded(90_000), &[SAMPLE]);
    assert_reads(&padded(200_000), &["damaged"]);
    assert_eq!(find(&padded(90_000).repeat(120)), Err(Refusal::TooLarge));

    let swelling = lz_str::compress_to_base64(&format!("{{\"{}", "a".repeat(200_000)));
    let link = format!("https://f-puzzles.com/?load={swelling}\n");
    assert_reads(&link, &["damaged"]);
    assert_eq!(find(&link.repeat(60)), Err(Refusal::TooLarge));
}

#[test]
fn deep_xml_does_not_overflow_the_stack() {
    assert_reads(&format!("<opensudoku>{}", "<a>".repeat(200_000)), &["damaged"]);
}
