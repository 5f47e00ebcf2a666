use crate::common::*;
use crate::support::*;
use tretre::engine::sudoku::reader::{Cause, find};
use tretre::engine::sudoku::*;

#[test]
fn a_stray_letter_is_named_with_its_place_and_the_rest_is_kept() {
    for place in Cell::all() {
        let mut mistyped = SAMPLE.to_owned();
        mistyped.replace_range(place.index()..=place.index(), "l");
        let mut rest = sample();
        rest.set(place, Content::BLANK);
        let (row, column) = (place.row().number(), place.column().number());
        for text in [plain(&mistyped), rows(&mistyped, |row| row.join(" ")), mistyped.clone()] {
            assert_reads(&text, &[&format!("Row {row}, column {column} holds “l”")]);
            assert_eq!(only(&text).position, Some(rest));
            assert_eq!(only(&text).cause, Some(Cause::Stray { row, column, symbol: 'l' }));
        }
    }
}

#[test]
fn a_letter_too_many_leaves_the_puzzle_whole_for_the_editor() {
    for text in [plain(SAMPLE), SAMPLE.to_owned()] {
        let text = text.replacen("7..9", "7.k.9", 1);
        assert_reads(&text, &["Row 3, column 3 holds “k”"]);
        assert_eq!(only(&text).position, Some(sample()));
    }
}

#[test]
fn a_broken_line_in_a_list_is_reported_whatever_its_length() {
    let twice = SAMPLE.repeat(2);
    for length in (13..=162).filter(|&length| length != 81 && length != 82) {
        let text = format!("{SAMPLE}\n{}\n{SAMPLE}", &twice[..length]);
        assert_reads(&text, &[SAMPLE, &format!("has {length} cells"), SAMPLE]);
    }
    assert_reads(&format!("{}\n{}", plain(SAMPLE), &plain(SAMPLE)[..30]), &[SAMPLE, "has 3 rows"]);
}

#[test]
fn every_other_line_is_counted() {
    let text = format!("Monday\n{SAMPLE}\n..2.\n\n-----\nOops\nTuesday\n{}Bye", plain(SAMPLE));
    let reading = find(&text).unwrap();
    assert_eq!((reading.findings.len(), reading.other_lines), (2, 3));
}

#[test]
fn a_short_row_in_nested_lists_is_named() {
    let lists = rows(SAMPLE, |row| format!("[{}],", row.join(","))).replace('\n', "");
    assert_reads(&lists.replacen("7,.,", "7,", 1), &["Row 3 has 8 cells"]);
}
