use crate::common::*;
use crate::support::*;
use tretre::engine::sudoku::reader::find;

fn some_puzzles() -> impl Iterator<Item = (String, String)> {
    let puzzles = graded_puzzles().into_iter().step_by(10);
    puzzles.map(|(puzzle, _)| (puzzle.givens().to_string(), puzzle.solution().to_string()))
}

#[test]
fn nested_lists_read_however_a_program_prints_them() {
    for (givens, _) in some_puzzles() {
        let zeroes = rows(&givens.replace('.', "0"), |row| format!("[{}],", row.join(", ")));
        let zeroes = zeroes.trim_end_matches([',', '\n']);
        let strings = rows(&givens, |row| format!("[\"{}\"],", row.join("\",\"")));
        for text in [
            format!("[\n{zeroes}\n]"),
            format!("board = [{zeroes}]"),
            format!("np.array([{zeroes}])"),
            format!("int grid[9][9] = {{{}}};", zeroes.replace('[', "{").replace(']', "}")),
            format!("{{\"id\": 7, \"grid\": [{}]}}", zeroes.replace('\n', "")),
            format!("[{}]", zeroes.replace('0', "null")),
            format!("[{}]", zeroes.replace(',', "")),
            format!(
                "[\n{}\n]",
                zeroes.replace(", ", ",\n").replace('[', "[\n").replace(']', "\n]")
            ),
            format!("Input: board =\n[{strings}]"),
        ] {
            assert_reads(&text, &[&givens]);
        }
    }
}

#[test]
fn a_programs_words_for_a_blank_read_in_any_layout() {
    for (givens, _) in some_puzzles() {
        for blank in ["-1", "−1", "None", "null"] {
            let each =
                |layout: fn(Vec<String>) -> String| rows(&givens, layout).replace('.', blank);
            for text in [
                format!("grid = [\n{}]", each(|row| format!("  [{}],", row.join(", ")))),
                format!("[{}]", each(|row| format!("[{}]", row.join("  "))).trim_end()),
                format!("[\n{}]", each(|row| format!("[\n  {}\n],", row.join(",\n  ")))),
                format!("board = [{}]", each(|row| row.join(", ")).trim_end().replace('\n', ", ")),
                each(|row| row.join(" ")),
                each(|row| row.join(",")),
                each(|row| row.join("\t")),
                each(|row| row.join(" ")).replace('\n', " "),
            ] {
                assert_reads(&text, &[&givens]);
            }
        }
    }
}

#[test]
fn json_reads_at_any_indent_and_numbers_in_scientific_notation() {
    for (givens, _) in some_puzzles() {
        for (indent, blank) in [2, 4, 8, 12].into_iter().flat_map(|it| [(it, "0"), (it, "null")]) {
            let margin = " ".repeat(indent);
            let lists = rows(&givens, |row| {
                format!("[\n{margin}{}\n],", row.join(&format!(",\n{margin}")))
            });
            assert_reads(&format!("[\n{}]", lists.replace('.', blank)), &[&givens]);
        }
        for (blank, separator) in [("0", " "), ("0", ","), ("-1", " "), ("-1", ",")] {
            let number = |cell: &String| cell.replace('.', blank) + ".000000000000000000e+00";
            let row = |row: Vec<String>| row.iter().map(number).collect::<Vec<_>>().join(separator);
            assert_reads(&rows(&givens, row), &[&givens]);
        }
    }
}

#[test]
fn a_full_stop_may_follow_the_cells() {
    for (givens, _) in some_puzzles() {
        assert_reads(&format!("{}.", givens.replace('.', "0")), &[&givens]);
        assert_reads(&format!("Can you do this one? {givens}."), &[&givens]);
        let bare = if givens.ends_with('.') { "82 cells" } else { &givens };
        assert_reads(&format!("{givens}."), &[bare]);
    }
}

#[test]
fn a_solution_is_no_fault_wherever_it_stands() {
    let (puzzles, solutions): (Vec<_>, Vec<_>) = some_puzzles().take(3).unzip();
    let expected: Vec<&str> = puzzles.iter().map(String::as_str).collect();
    assert_reads(&[&puzzles[..], &solutions].concat().join("\n"), &expected);
    assert_reads(&(plain(&solutions[0]) + "\n" + &plain(&puzzles[0])), &expected[..1]);
    assert_reads(&(plain(&puzzles[0]) + "\n" + &plain(&solutions[0])), &expected[..1]);
    assert_reads(&format!("{}\n{}", puzzles[0], solutions[1]), &[expected[0], "nothing to solve"]);
}

#[test]
fn grids_side_by_side_and_in_markdown_read_for_any_puzzle() {
    for (givens, _) in some_puzzles() {
        for (within, blank, between) in [("", ".", "   "), (" ", "0", "   "), (";", "", ";;")] {
            let side = |cells: &str| rows(cells, |row| row.join(within).replace('.', blank));
            let (left, right) = (side(&givens), side(SAMPLE));
            let lines =
                left.lines().zip(right.lines()).map(|(left, right)| [left, right].join(between));
            assert_reads(&lines.collect::<Vec<_>>().join("\n"), &[&givens, SAMPLE]);
        }
        for blank in ["&nbsp;", "-", " "] {
            let body = rows(&givens, |row| format!("|{}|", row.join("|").replace('.', blank)));
            assert_reads(&format!("|1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|\n{body}"), &[&givens]);
        }
    }
}

#[test]
fn a_row_of_fields_may_be_named_or_numbered() {
    let fields = SAMPLE.chars().map(String::from).collect::<Vec<_>>().join(",").replace('.', "");
    for text in ["1,#", "12,#", "Monday,#,", "Monday,easy,#,2.6"] {
        assert_reads(&text.replace('#', &fields), &[SAMPLE]);
    }
}

#[test]
fn puzzles_keep_their_titles() {
    let titles = |text: &str| -> Vec<String> {
        let findings = find(text).unwrap().findings;
        findings.into_iter().map(|finding| finding.title.unwrap_or_default()).collect()
    };
    assert_eq!(titles(&fixture("excel-named-row.csv")), ["Monday", "Tuesday"]);
    assert_eq!(titles(&fixture("opensudoku-played.opensudoku")), ["Hard", "Hard"]);
    assert_eq!(titles(&fixture("csv-solution-first.csv")), ["", ""]);
    assert_eq!(titles(&fixture("sadman-state.sdk")), [""]);
    assert_eq!(titles(&format!("Grid 01\n{0}Grid 02\n{0}", plain(SAMPLE))), ["Grid 01", "Grid 02"]);
    assert_eq!(titles(&format!("{SAMPLE} # Sunday\n{SAMPLE} 2.6")), ["Sunday", ""]);
}
