//! The figures for screenshots.

use crate::app::App;
use crate::games::game;
use crate::tally::{Tally, assert_targets};
use tretre::engine::random::Random;
use tretre::engine::sudoku::{Cell, Position};
use tretre::scan;

#[test]
fn screenshots_are_read_with_their_entries_and_notes() {
    let mut whole = Tally::of("screenshots with every given, entry and note right");
    let mut marked = Tally::of("screenshots with no unmarked wrong cell");
    for seed in 0..200 {
        let random = &mut Random::from_seed(seed);
        let (app, truth) = (App::random(random), game(random));
        let reading = scan::read(&app.screenshot(&truth));
        let content =
            |at: &Position, cell| (at.givens[cell], at.entries[cell], at.notes.in_cell(cell));
        whole.count(seed, reading.as_ref().is_ok_and(|reading| reading.position == truth));
        marked.count(
            seed,
            reading.iter().all(|reading| {
                let is_right = |cell| content(&reading.position, cell) == content(&truth, cell);
                Cell::all().all(|cell| is_right(cell) || reading.doubts.contains(cell))
            }),
        );
    }
    assert_targets(&[(whole, 95), (marked, 98)]);
}
