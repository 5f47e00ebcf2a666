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
    assert_reads(&padded(200_000), &["sudoku.coach link unpacks to more than 100 kB"]);
    assert_eq!(find(&padded(90_000).repeat(120)), Err(Refusal::TooLarge));

    let swelling = lz_str::compress_to_base64(&format!("{{\"{}", "a".repeat(200_000)));
    let link = format!("https://f-puzzles.com/?load={swelling}\n");
    assert_reads(&link, &["f-puzzles link unpacks to more than 100 kB"]);
    assert_eq!(find(&link.repeat(60)), Err(Refusal::TooLarge));
}

#[test]
fn a_link_too_long_to_unpack_is_one_fault_that_names_the_limit() {
    for length in (11..=50).step_by(13).map(|megabytes| megabytes * 1_000_000) {
        let link = coach(&json!({ "givenDigits": SAMPLE, "a": " ".repeat(length) }));
        for start in ["", "https://sudoku.coach/en/play/", "/?p=", "Try this, then: "] {
            assert_reads(
                &format!("{start}{link}\n{SAMPLE}"),
                &["limit is 16,000 characters", SAMPLE],
            );
        }
    }
    let link = |length| format!("https://f-puzzles.com/?load=N4Ig{}", "0".repeat(length));
    assert_reads(&link(7_000), &["limit is 6,000 characters"]);
    assert_reads(&link(19_178), &["limit is 16,000 characters"]);
}

#[test]
fn runs_of_blanks_far_past_a_grid_name_the_limit() {
    for start in ["sudokupad.app/scf", "sudokupad.app/classic", "3x3:"] {
        assert_reads(&format!("{start}{}", "w".repeat(600)), &["far more than 81 cells"]);
    }
}

#[test]
fn links_within_links_do_not_overflow_the_stack() {
    assert_reads(&format!("{}{SAMPLE}", "/?p=".repeat(3_000)), &[SAMPLE]);
}

#[test]
fn deep_xml_does_not_overflow_the_stack() {
    assert_reads(&format!("<opensudoku>{}", "<a>".repeat(200_000)), &["damaged"]);
}
