//! The hint in the game, from where the player stands.

use crate::common::*;
use crate::tab::Tab;
use tretre::engine::sudoku::explain::{Method, Options};
use tretre::engine::sudoku::{CandidateSet, Effect, Level};
use tretre::i18n::{self, Language};
use tretre::session::settings::{Settings, Switch};
use tretre::session::sudoku::*;
use tretre::work::Job;
use tretre::work::sudoku::{Assess, Generate};

fn master(seed: u64) -> Tab {
    let mut tab = Tab::fresh();
    tab.open(Generate { level: Level::Beyond, seed }.run().unwrap());
    tab
}

/// Takes hints until one of them passes the test, and leaves its nudge on show.
fn hint_until(tab: &mut Tab, test: impl Fn(&ExplainedStep) -> bool) -> Option<Effect> {
    loop {
        tab.keys("h");
        let step = tab.session().hint()?.step().unwrap();
        if test(step) {
            return Some(step.effect);
        }
        tab.keys("hh");
    }
}

fn next_elimination(tab: &mut Tab) -> CandidateSet {
    hint_until(tab, |step| !step.method.is_single()).unwrap().candidates()
}

fn toggle(tab: &mut Tab, notes: CandidateSet) {
    for note in notes.iter() {
        tab.act(Action::Activate(note.cell));
        tab.act(Action::Note(note.digit));
    }
}

#[test]
fn a_hint_takes_three_presses() {
    let mut tab = Tab::with_sample();
    assert!(tab.keys("h").starts_with("Hidden single: in box 1"));
    assert!(tab.keys("h").contains("So 9 goes in row 2 column 3."));
    assert_eq!(tab.game().undoable(), 0);
    assert_eq!(tab.keys("h"), "9 in row 2 column 3.");
}

#[test]
fn hints_alone_finish_any_puzzle_and_each_changes_the_board() {
    let puzzles: Vec<_> = graded_puzzles().into_iter().step_by(20).collect();
    assert!(puzzles.iter().any(|&(_, level)| level == Level::Beyond));
    for (puzzle, _) in puzzles {
        let mut tab = Tab::fresh();
        tab.open(puzzle);
        while tab.game().ending().is_none() {
            let before = tab.board().position();
            tab.keys("hhh");
            assert_ne!(tab.board().position(), before);
        }
        assert!(tab.keys("h").ends_with("with help."));
        assert_eq!(tab.another().game().hints, tab.game().hints);
    }
}

#[test]
fn an_elimination_made_by_hand_is_not_explained_again() {
    let mut tab = Tab::with_sample();
    tab.keys("f");
    let removed = next_elimination(&mut tab);
    toggle(&mut tab, removed);
    let mut tab = tab.another();
    let repeats = |step: &ExplainedStep| !(step.effect.candidates() & removed).is_empty();
    assert_eq!(hint_until(&mut tab, repeats), None);
}

#[test]
fn nor_is_one_whose_candidates_the_player_left_out_of_their_notes() {
    let mut tab = Tab::with_sample();
    let removed = next_elimination(&mut tab);
    let left = tab.board().candidates().all() - removed;
    toggle(&mut tab, left.iter().filter(|note| removed.cells().contains(note.cell)).collect());
    tab.keys("h");
    let step = tab.session().hint().unwrap().step().unwrap();
    assert!((step.position.all() & removed).is_empty());
}

#[test]
fn a_cell_narrowed_to_one_candidate_is_offered_as_a_single() {
    let mut tab = Tab::with_sample();
    tab.keys("f");
    next_elimination(&mut tab);
    let candidates = tab.board().candidates();
    let cell = candidates.open_cells().first().unwrap();
    let truth = tab.game().puzzle().solution()[cell];
    toggle(
        &mut tab,
        candidates.all().iter().filter(|it| it.cell == cell && Some(it.digit) != truth).collect(),
    );
    let effect = hint_until(&mut tab, |step| {
        !step.method.is_single() || step.effect.candidates().cells().contains(cell)
    });
    assert!(matches!(effect, Some(Effect::Place(placed)) if placed.cell == cell));
}

#[test]
fn partial_notes_change_no_hint() {
    let mut tab = Tab::with_sample();
    let plain = tab.keys("h");
    tab.note(123);
    tab.note(511);
    assert_eq!(tab.keys("h"), plain);
}

#[test]
fn a_true_candidate_that_was_removed_comes_first_wherever_it_is() {
    let mut tab = Tab::with_sample();
    tab.keys("f");
    let filled = tab.board().clone();
    let truth = tab.game().puzzle().solution()[cell(99)].unwrap();
    for remedy in [Action::Hint, Action::Rewind] {
        tab.select(&[99]);
        tab.act(Action::Note(truth));
        assert!(tab.keys("h").starts_with("Your notes in row 9 column 9 lack"));
        tab.act(remedy);
        assert_eq!(*tab.board(), filled);
    }
}

#[test]
fn a_long_reasoning_is_paged_and_the_third_press_still_does_it() {
    let mut tab = master(1);
    hint_until(&mut tab, |step| step.reasoning.len() > 2).unwrap();
    let total = tab.session().hint().unwrap().step().unwrap().reasoning.len();
    let first = tab.keys("h");
    assert!(first.starts_with(&format!("Step 1 of {total}.")));
    assert!(tab.keys("o").starts_with(&format!("Step 2 of {total}.")));
    assert_eq!(tab.keys("i"), first);
    assert!(tab.keys("i").ends_with("Press Hint again for the reasoning."));
    assert!(tab.keys(&"o".repeat(total)).ends_with("Press Hint again to do it."));
    assert_eq!(tab.keys("o"), "The hint goes no further that way.");
    assert!(tab.keys("ih").starts_with("Removed "));
}

#[test]
fn a_search_that_was_cancelled_or_overtaken_shows_nothing_and_is_no_help() {
    for interruption in [Action::Dismiss, Action::FillNotes, Action::TogglePause] {
        let mut session = SudokuSession::new(Tab::with_sample().game().clone());
        let settings = Settings::default();
        session.act(Action::Hint, &settings);
        let search = session.search().unwrap().clone();
        session.act(interruption, &settings);
        assert_eq!(session.show_hint(&search, search.clone().run().unwrap(), &settings), None);
        assert!(session.hint().is_none() && !session.game().round().assisted);
    }
}

#[test]
fn quick_presses_all_count_but_not_those_made_because_the_search_is_slow() {
    for (quick, impatient, stage, moves) in
        [(1, 3, Some(0), 0), (2, 1, Some(1), 0), (3, 0, None, 1)]
    {
        let mut session = SudokuSession::new(Tab::with_sample().game().clone());
        let settings = Settings::default();
        (0..quick).for_each(|_| assert_eq!(session.act(Action::Hint, &settings), None));
        assert_eq!(session.offer(), None);
        session.mark_search_slow();
        assert_eq!(session.offer(), Some(Offer::CancelSearch));
        (0..impatient).for_each(|_| assert_eq!(session.act(Action::Hint, &settings), None));
        let search = session.search().unwrap().clone();
        session.show_hint(&search, search.clone().run().unwrap(), &settings).unwrap();
        assert_eq!((session.hint().map(Hint::stage), session.game().undoable()), (stage, moves));
    }
}

#[test]
fn the_course_remembers_a_hint_once_and_after_its_game_is_gone() {
    let mut tab = Tab::with_sample();
    tab.keys("h");
    tab.act(Action::Dismiss);
    tab.keys("h");
    tretre::save::games::remove(&mut tab.storage, tab.sudoku.id().unwrap());
    assert_eq!(tab.another().progress().hints.total(&"hidden-single".to_owned()), 1);
}

#[test]
fn the_setting_keeps_uniqueness_out_of_the_hints() {
    let assumes = |step: &ExplainedStep| step.method.assumes_uniqueness();
    let seed = (0..40).find(|&seed| hint_until(&mut master(seed), assumes).is_some()).unwrap();
    let mut tab = master(seed);
    tab.settings.set(Switch::Uniqueness, false);
    assert_eq!(hint_until(&mut tab, assumes), None);
}

#[test]
fn master_is_a_level_like_the_others() {
    let mut tab = master(2);
    tab.settings.level = Level::Beyond;
    tab.storage.set(&tab.settings);
    assert_eq!(tab.another().settings.level, Level::Beyond);
    assert!(i18n::sudoku::summary(Language::Swedish, tab.game()).starts_with("Mästare, "));
    tab.solve();
    assert_eq!(tab.another().solves().at_level(Level::Beyond).solved, 1);
    let assessment = Assess(*tab.game().puzzle(), Options::default()).run();
    assert!(assessment.methods.iter().any(|method| Method::ADVANCED.contains(method)));
}

#[test]
fn the_rating_is_told_with_the_languages_decimal_mark() {
    let assessment = Assess(puzzle(SAMPLE), Options::default()).run();
    let say =
        |language| i18n::hint::rating(language, assessment.rating, assessment.hardest.unwrap());
    assert!(say(Language::English).starts_with("Rated 2."));
    assert!(say(Language::Danish).starts_with("Sværhed 2,"));
}
