//! A rule that cannot be played is refused by name, and never dropped.

use crate::common::*;
use crate::formats::{coach, fpuzzles};
use crate::support::*;
use serde_json::{Value, json};
use tretre::engine::sudoku::reader::find;

/// Each sample's text, and the puzzle in it as a line.
pub fn samples() -> Vec<(String, String)> {
    let sample = |line: &str| {
        let (name, puzzle) = line.split_once('\t').unwrap();
        (fixture_in("kind-imports", name), puzzle.to_owned())
    };
    fixture_in("kind-imports", "expected.tsv").lines().map(sample).collect()
}

/// What the refusal of a puzzle with this line must call it.
fn name(line: &str) -> &'static str {
    match line.split('&').next().unwrap().len() {
        _ if line.contains("&cages=") => "killer",
        16 => "4×4",
        36 => "6×6",
        _ if line.contains("&regions=") => "jigsaw",
        _ if line.contains("&diagonals") => "diagonals",
        _ => "Only classic sudoku",
    }
}

#[test]
fn every_sample_is_refused_by_name_after_what_editors_and_mail_do_to_it() {
    assert_eq!(samples().len(), 41);
    for (text, line) in samples() {
        for text in as_passed_on(&text) {
            assert_reads(&text, &[name(&line)]);
        }
        assert_reads(&format!("{SAMPLE}\n\n{text}\n\n{SAMPLE}"), &[SAMPLE, name(&line), SAMPLE]);
    }
}

#[test]
fn our_own_fields_are_refused_by_name_in_a_line_or_a_link() {
    for (_, line) in samples().into_iter().filter(|(_, line)| line != "refused") {
        let encoded = line.replace('&', "%26").replace('=', "%3D");
        for text in [
            format!("Monday: {line}"),
            format!("https://example.org/en/sudoku/?p={line}&fbclid=a"),
            format!("<a href=\"/en/sudoku/?p={}\">", line.replace('&', "&amp;")),
            format!("/?p={encoded}"),
            format!("https://example.org/out?to=https%3A%2F%2Fa.dk%2F%3Fp%3D{encoded}&id=1"),
        ] {
            assert_reads(&text, &[name(&line)]);
        }
    }
    assert_reads(&format!("/?diagonals&p={SAMPLE}"), &["diagonals"]);
    assert_reads(&format!("Try {SAMPLE}&diagonals."), &["diagonals"]);
    assert_reads(&format!("{}&diagonals", SAMPLE.replace('.', "?")), &["diagonals"]);
}

#[test]
#[cfg_attr(not(outside_data), ignore = "needs ../shared/data")]
fn outside_puzzles_of_other_kinds_are_all_refused_by_name() {
    for file in [
        "diagonal.txt",
        "jigsaw.txt",
        "killer-hardest.txt",
        "killer-small.txt",
        "killer-tough.txt",
        "killer.txt",
        "small.txt",
    ] {
        let text = outside_data(&format!("kinds/{file}"));
        for line in text.lines().map(|line| line.split(' ').next().unwrap()) {
            assert_reads(line, &[name(line)]);
        }
    }
}

#[test]
fn a_map_of_regions_belongs_to_the_givens_before_it() {
    let map = fixture_in("kind-imports", "jigsaw-two-lines.txt").lines().nth(1).unwrap().to_owned();
    let relabelled = |labels: &[u8]| -> String {
        map.bytes().map(|it| char::from(labels[usize::from(it - b'A')])).collect()
    };
    for map in [relabelled(b"123456789"), relabelled(b"012345678"), relabelled(b"abc#$%xyz")] {
        for between in ["", " ", "\t", ",", "\n", "\n\nRegions:\n"] {
            assert_reads(&format!("{SAMPLE}{between}{map}"), &["jigsaw"]);
        }
        assert_reads(&(plain(SAMPLE) + &rows(&map, |row| row.join(" "))), &["jigsaw"]);
    }
}

#[test]
fn a_coach_layer_is_passed_over_only_if_it_adds_no_rule() {
    let with = |givens: &str, name: &str, segments: Value| {
        let layers = json!([{ "type": name, "segments": segments }]);
        coach(&json!({ "givenDigits": givens, "givenConstraints": layers }))
    };
    let drawn = || json!([{ "cells": [0, 1] }]);
    for name in ["cage", "thermometer", "arrow", "cosmeticLine"] {
        assert_reads(&with(SAMPLE, name, json!([])), &[SAMPLE]);
    }
    for name in ["antiKnight", "antiKing", "newRule"] {
        assert_reads(&with(SAMPLE, name, json!([])), &[name]);
    }
    assert_reads(&with(SAMPLE, "thermometer", drawn()), &["thermometer"]);
    assert_reads(&with(SAMPLE, "cosmeticLine", drawn()), &[SAMPLE]);
    assert_reads(
        &with(&SAMPLE.replace(['2', '3'], "."), "cosmeticLine", drawn()),
        &["cosmeticLine"],
    );
    assert_reads(&coach(&json!({ "givenDigits": SAMPLE, "regions": [] })), &["without boxes"]);
}

#[test]
fn f_puzzles_text_that_is_a_rule_is_refused() {
    let cage = |cage: Value| fpuzzles(|puzzle| puzzle["cage"] = json!([cage]));
    assert_reads(&cage(json!({ "cells": [], "value": "antiking: true" })), &["antiking"]);
    assert_reads(&cage(json!({ "cells": ["R1C1"], "value": "12" })), &["cages"]);
    assert_reads(
        &cage(json!({ "cells": ["R1C1"], "value": "a: b", "fontC": "#000000" })),
        &["cages"],
    );
    assert_reads(
        &fpuzzles(|puzzle| puzzle["metadata"] = json!({ "antiknight": true })),
        &["antiknight"],
    );
    assert_reads(
        &fpuzzles(|puzzle| puzzle["grid"][0][0] = json!({ "region": null })),
        &["regions"],
    );
}

#[test]
fn digits_that_would_make_a_classic_do_not_hide_the_rule_beside_them() {
    let digits = SAMPLE.replace('.', "0");
    let packed: String = digits.chars().flat_map(|digit| ['0', digit]).collect();
    let wiki = |rest: String| format!("https://www.sudokuwiki.org/{rest}");
    let sumocue = |region: fn(usize) -> usize| {
        let cells =
            digits.chars().enumerate().map(|(at, digit)| format!("={digit}J{}", region(at)));
        format!("SumoCueV1{}", cells.collect::<String>())
    };
    for (text, name) in [
        (wiki(format!("jigsaw.aspx?shape=3&bd={digits}")), "jigsaw"),
        (wiki(format!("SudokuX.aspx?bd={digits}")), "diagonals"),
        (wiki(format!("sudokux.aspx?bd=S9B{packed}")), "diagonals"),
        (wiki(format!("killersudoku.aspx?bd={digits}&pr={digits}")), "killer"),
        (wiki(format!("windoku.aspx?bd={digits}")), "windoku"),
        (wiki(format!("sudoku.htm?bd={digits}")), SAMPLE),
        (format!("w9b{packed}"), "windoku"),
        (format!("T9B{packed}"), "Str8ts"),
        (format!("X9B{}", &packed[..100]), "diagonals"),
        (format!("L6C{}", "0012".repeat(36)), "killer"),
        (format!("/?p={digits}&s=X9B{packed}"), "diagonals"),
        (sumocue(|at| at / 9), "jigsaw"),
        (sumocue(|at| at / 27 * 3 + at % 9 / 3), "SumoCue link cannot be read"),
        (format!("SCv6_{digits}"), "sudoku.coach link cannot be read"),
        (format!("{}*tA%2FB*x", fixture("sudokupad-short.txt").trim()), "diagonals"),
    ] {
        assert_reads(&text, &[name]);
    }
}

#[test]
fn a_small_grid_is_named_in_any_plain_layout() {
    for (cells, side) in [("..32..1.3.4.1...", 4), (".5.62.2.3....4..1....36.....36...2.5", 6)] {
        let symbols: Vec<String> = cells.chars().map(String::from).collect();
        let each =
            |layout: fn(&[String]) -> String| symbols.chunks(side).map(layout).collect::<Vec<_>>();
        for text in [
            each(|row| row.concat()).join("\n"),
            each(|row| row.join(";").replace('.', "")).join("\n"),
            each(|row| row.join("\t").replace('.', "")).join("\n"),
            each(|row| format!("| {} |", row.join(" | ").replace('.', " "))).join("\n"),
            format!(
                "[{}]",
                each(|row| format!("[{}]", row.join(", ").replace('.', "0"))).join(",\n")
            ),
            format!(
                "[{}]",
                each(|row| format!("[{}]", row.join(", ").replace('.', "0"))).join(", ")
            ),
            symbols.join(",").replace('.', ""),
        ] {
            assert_reads(&text, &[&format!("{side}×{side}")]);
        }
    }
    let reading = find(&format!("..32\n..1.\n3.4.\n1...\n{SAMPLE}")).unwrap();
    assert_eq!(reading.findings.iter().map(|it| it.line).collect::<Vec<_>>(), [1, 5]);
}
