//! Which lesson is suggested.

use tretre::engine::sudoku::explain::Method;
use tretre::session::course::{GOAL, Lesson, Practised, Progress, Reason};

fn progress(solved: &[(&str, u32)], hints: &[(&str, usize)]) -> Progress {
    let mut practised = Practised::default();
    solved.iter().for_each(|&(slug, count)| practised.raise(slug, count));
    let each = |&(slug, count): &(&str, usize)| vec![Method::from_slug(slug).unwrap(); count];
    Progress::new(&practised, &hints.iter().flat_map(each).collect::<Vec<_>>())
}

fn suggested(solved: &[(&str, u32)], hints: &[(&str, usize)]) -> (&'static str, Reason) {
    let suggestion = progress(solved, hints).suggestion().unwrap();
    (suggestion.lesson.slug(), suggestion.reason)
}

#[test]
fn a_newcomer_starts_with_the_rules_and_goes_on_in_order() {
    assert_eq!(suggested(&[], &[]), ("rules", Reason::Start));
    assert_eq!(suggested(&[("rules", GOAL - 1)], &[]), ("rules", Reason::Begun));
    assert_eq!(suggested(&[("rules", GOAL)], &[]), ("hidden-single", Reason::Next));
}

#[test]
fn whoever_skips_ahead_is_sent_back_only_at_the_end() {
    assert_eq!(suggested(&[("x-wing", 9)], &[]), ("swordfish", Reason::Next));
    assert_eq!(suggested(&[("forcing-net", GOAL)], &[]), ("rules", Reason::Next));
}

#[test]
fn the_easiest_lesson_that_needed_hints_comes_first_until_it_is_done() {
    let hints = [("pointing", 2), ("aic", 7)];
    assert_eq!(suggested(&[("rules", 1)], &hints), ("pointing", Reason::Hinted(2)));
    assert_eq!(suggested(&[("pointing", GOAL)], &hints), ("aic", Reason::Hinted(7)));
}

#[test]
fn a_finished_course_suggests_nothing() {
    let all: Vec<_> = Lesson::all().map(|lesson| (lesson.slug(), GOAL)).collect();
    let finished = progress(&all, &[("aic", 7)]);
    assert_eq!((finished.lessons_done(), finished.suggestion()), (31, None));
}
