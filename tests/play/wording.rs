use std::time::Duration;
use tretre::engine::sudoku::Cell;
use tretre::i18n::{Language, clock, names, spoken_time};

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
