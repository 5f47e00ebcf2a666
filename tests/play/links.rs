//! Links with somebody's progress, for a puzzle that the player is playing.

use crate::common::*;
use crate::tab::{NOON, Tab};
use tretre::engine::sudoku::{Level, Markup, Position};
use tretre::save::SavedSudoku;
use tretre::session::sudoku::{Action, Opened, Opening, Origin};

const DAILY: Origin = Origin::Daily(tretre::session::day::Day(20_812));

/// A friend's link with their first `count` digits.
fn link(count: usize) -> Opening {
    let (puzzle, mut position) = (puzzle(SAMPLE), Position::of(grid(SAMPLE)));
    for at in puzzle.givens().blanks().iter().take(count) {
        position.entries[at] = puzzle.solution()[at];
    }
    Opening::imported(puzzle, Level::Medium, &position, &Markup::NONE)
}

fn playing_the_daily() -> Tab {
    let mut tab = Tab::fresh();
    tab.open_as(puzzle(SAMPLE), DAILY);
    tab.enter(923);
    tab
}

fn is_helped(tab: &mut Tab) -> bool {
    tab.solve();
    tab.solves().all()[0].assisted
}

#[test]
fn the_player_is_asked_first_and_is_not_helped_by_declining() {
    for count in [30, 81] {
        let mut tab = playing_the_daily();
        assert_eq!(SavedSudoku::would_spoil(&mut tab.storage, &link(count)), tab.sudoku.id());
        assert!(!is_helped(&mut tab));
        assert_eq!(SavedSudoku::would_spoil(&mut tab.storage, &link(count)), None);
    }
}

#[test]
fn after_looking_the_daily_still_opens_the_players_game_which_has_had_help() {
    for count in [30, 81] {
        let mut tab = playing_the_daily();
        let own = tab.board().clone();
        tab.sudoku.open(&mut tab.storage, link(count), NOON);
        assert_eq!(tab.board().position().entries.filled().len(), count.min(56));
        assert_eq!(SavedSudoku::would_spoil(&mut tab.storage, &link(count)), None);
        for origin in [DAILY, Origin::Imported] {
            assert_eq!(tab.another().open_as(puzzle(SAMPLE), origin), Opened::Resumed);
            assert_eq!(*tab.another().board(), own);
        }
        assert!(is_helped(&mut tab.another()));
    }
}

#[test]
fn a_board_that_was_only_looked_at_does_not_become_the_daily() {
    let mut tab = Tab::fresh();
    assert_eq!(SavedSudoku::would_spoil(&mut tab.storage, &link(81)), None);
    tab.sudoku.open(&mut tab.storage, link(81), NOON);
    assert_eq!(tab.open_as(puzzle(SAMPLE), DAILY), Opened::Started);
    assert_eq!(tab.board().grid(), grid(SAMPLE));
}

#[test]
fn a_link_to_the_players_own_position_asks_nothing() {
    let mut tab = playing_the_daily();
    let own =
        Opening::imported(puzzle(SAMPLE), Level::Medium, &tab.board().position(), &Markup::NONE);
    assert_eq!(SavedSudoku::would_spoil(&mut tab.storage, &own), None);
    assert_eq!(tab.sudoku.open(&mut tab.storage, own, NOON), Opened::Resumed);
    assert!(!is_helped(&mut tab));
}

#[test]
fn corner_marks_and_colours_arrive_and_are_saved() {
    let mut sender = Tab::with_sample();
    sender.keys("f");
    sender.select(&[11, 12]);
    sender.keys("m4mv2Vv31");
    sender.select(&[13]);
    sender.act(Action::ToggleMode(tretre::session::sudoku::Mode::NoteColours));
    sender.keys("v6");
    let markup = sender.board().markup();
    assert_eq!(markup.to_string(), "m114124-p21112-p613-q3111121-z");

    let (position, markup) = (sender.board().position(), markup.to_string().parse().unwrap());
    let mut tab = Tab::fresh();
    tab.sudoku.open(
        &mut tab.storage,
        Opening::imported(puzzle(SAMPLE), Level::Medium, &position, &markup),
        NOON,
    );
    for number in [11, 12, 13, 14] {
        assert_eq!(tab.another().says(number), sender.says(number));
    }
    assert!(!tab.game().round().assisted);
}
