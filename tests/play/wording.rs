use std::time::Duration;
use tretre::engine::sudoku::practice::Exercise;
use tretre::engine::sudoku::{Cell, Technique};
use tretre::i18n::{Language, clock, hints, names, spoken_time};

#[test]
fn the_timer_shows_hours_after_59_59() {
    let shown = [0, 65, 3599, 3600, 36_125].map(|seconds| clock(Duration::from_secs(seconds)));
    assert_eq!(shown, ["0:00", "1:05", "59:59", "1:00:00", "10:02:05"]);
}

#[test]
fn times_are_spoken_with_the_right_plurals() {
    let spoken = Language::ALL.map(|language| spoken_time(language, Duration::from_secs(3721)));
    assert_eq!(
        spoken,
        [
            "1 time, 2 minutter og 1 sekund",
            "1 timme, 2 minuter och 1 sekund",
            "1 hour, 2 minutes and 1 second"
        ]
    );
}

#[test]
fn cells_are_gathered_by_their_shared_line() {
    let say = |cells: [usize; 2]| {
        names::cells(Language::English, cells.into_iter().filter_map(Cell::new).collect())
    };
    assert_eq!(
        [[0, 4], [0, 18], [0, 10]].map(say),
        ["row 1 columns 1 and 5", "column 1 rows 1 and 3", "row 1 column 1 and row 2 column 2"]
    );
}

#[test]
fn every_explanation_names_the_cells_it_changes() {
    for language in Language::ALL {
        for Exercise { step, position } in Technique::ALL.map(Exercise::example) {
            let (text, changed) =
                (hints::reasoning(language, &step, &position), step.effect.candidates());
            let first = changed.in_cell(changed.cells().first().unwrap());
            let alike =
                changed.cells().iter().filter(|&cell| changed.in_cell(cell) == first).collect();
            assert!(text.contains(&names::cells(language, alike)), "{text}");
            assert!(
                text.starts_with(char::is_uppercase) && !text.contains(['{', '\u{1}']),
                "{text}"
            );
        }
    }
}

#[test]
fn a_houses_number_never_runs_into_the_digits_after_it() {
    for language in Language::ALL {
        for Exercise { step, position } in Technique::ALL.map(Exercise::example) {
            let text = hints::reasoning(language, &step, &position);
            let houses = names::houses(language, step.pattern.houses());
            let mut openings = text.split(". ").filter_map(|sentence| {
                sentence.split_once(' ')?.1.strip_prefix(&format!("{houses}, "))
            });
            assert!(!openings.any(|rest| rest.starts_with(char::is_numeric)), "{text}");
        }
    }
}
