use crate::common::*;
use crate::support::sample;
use tretre::engine::random::Random;
use tretre::engine::sudoku::*;
use tretre::session::editor::{Action, Draft, Editor, Layer, PhotoId, Report};
use tretre::session::keys::Keystroke;

fn press(editor: &mut Editor, key: &str) -> Report {
    let keystroke = Keystroke { key: key.to_owned(), ..Keystroke::default() };
    editor.act(Action::of_key(keystroke.meaning().unwrap(), key).unwrap())
}

fn type_in(editor: &mut Editor, text: &str) {
    text.chars().for_each(|symbol| _ = press(editor, &symbol.to_string()));
}

fn typed(text: &str) -> Editor {
    let mut editor = Editor::default();
    type_in(&mut editor, text);
    editor
}

fn first_row(editor: &Editor) -> String {
    editor.draft().position.grid().to_string()[..9].to_owned()
}

#[test]
fn the_printed_digits_come_first_and_the_players_own_go_between_them() {
    let mut editor = typed(SAMPLE);
    editor.act(Action::TurnTo(Layer::Entries));
    type_in(&mut editor, "8 41");
    assert_eq!(editor.draft().position.givens, grid(SAMPLE));
    assert_eq!(first_row(&editor), "8.241..36");
    (0..3).for_each(|_| _ = press(&mut editor, "Backspace"));
    assert_eq!(first_row(&editor), "8.2....36");
}

#[test]
fn step_back_after_a_correction_erases_the_correction() {
    let mut editor = typed("12345");
    editor.act(Action::Select(cell(12)));
    press(&mut editor, "9");
    assert_eq!(press(&mut editor, "Backspace"), Report::Changed(cell(12)));
    assert_eq!(first_row(&editor), "1.345....");
    editor.act(Action::Select(cell(14)));
    press(&mut editor, "Backspace");
    assert_eq!(first_row(&editor), "1.3.5....");
}

#[test]
fn delete_never_leaves_its_cell() {
    let mut editor = typed("12");
    press(&mut editor, "Delete");
    assert_eq!((first_row(&editor).as_str(), editor.draft().cursor()), ("12.......", cell(13)));
    press(&mut editor, "ArrowLeft");
    (0..2).for_each(|_| _ = press(&mut editor, "Delete"));
    assert_eq!(first_row(&editor), "1........");
}

#[test]
fn an_82nd_digit_is_refused_until_the_last_cell_is_chosen() {
    let mut editor = typed(&format!("{}7", &SAMPLE[..80]));
    assert_eq!(press(&mut editor, "1"), Report::PastEnd);
    assert_eq!(editor.draft().position.givens[cell(99)], Some(digit(7)));
    press(&mut editor, "Backspace");
    assert_eq!(editor.draft().position, sample());
    assert_eq!(press(&mut editor, "1"), Report::Changed(cell(99)));
    editor.act(Action::Select(cell(99)));
    assert_eq!(press(&mut editor, "3"), Report::Changed(cell(99)));
}

#[test]
fn a_correction_keeps_whose_digit_it_is_and_settles_the_doubt() {
    let mut position = sample();
    position.set(cell(11), Content::Entry(digit(1)));
    let mut editor = Editor::default();
    let doubts = [11, 13, 99].map(cell).into_iter().collect();
    editor.replace(Draft::of_photo(position, doubts, PhotoId(1)));
    press(&mut editor, "8");
    assert_eq!(editor.draft().position.get(cell(11)), Content::Entry(digit(8)));
    assert_eq!(press(&mut editor, "Enter"), Report::Moved);
    assert_eq!(press(&mut editor, "Enter"), Report::Changed(cell(13)));
    assert_eq!((editor.draft().doubts, editor.draft().cursor()), (CellSet::of(cell(99)), cell(99)));
    assert_eq!(editor.act(Action::Swap), Report::NoDigit);
    editor.act(Action::Select(cell(13)));
    editor.act(Action::Swap);
    assert_eq!(editor.draft().position.get(cell(13)), Content::Entry(digit(2)));
    editor.act(Action::MakeAllGiven);
    assert_eq!(editor.draft().position, Position::of(grid(&SAMPLE.replacen('.', "8", 1))));
}

#[test]
fn starting_over_and_being_replaced_are_each_one_step_to_undo() {
    let mut editor = typed("123");
    let mine = *editor.draft();
    (0..2).for_each(|_| _ = editor.act(Action::StartOver));
    editor.act(Action::Undo);
    assert_eq!(*editor.draft(), mine);
    (0..2).for_each(|_| editor.replace(Draft::of(sample())));
    editor.act(Action::Undo);
    assert_eq!(*editor.draft(), mine);
    editor.act(Action::Redo);
    assert_eq!(editor.draft().position, sample());
    assert_eq!(editor.act(Action::Redo), Report::NothingToRedo);
}

#[test]
fn undo_passes_back_through_everything_that_was_shown() {
    let mut random = Random::from_seed(3);
    let mut editor = Editor::default();
    editor.replace(Draft::of_photo(sample(), CellSet::ALL, PhotoId(1)));
    let shown = |editor: &Editor| (editor.draft().position, editor.draft().doubts);
    let mut forth = vec![shown(&Editor::default()), shown(&editor)];
    for _ in 0..2_000 {
        let actions = [
            Action::Write(Digit::new(random.below(10))),
            Action::Select(Cell::new(random.below(81)).unwrap()),
            Action::TurnTo([Layer::Givens, Layer::Entries][random.below(2)]),
            Action::StepBack,
            Action::Delete,
            Action::Swap,
            Action::Confirm,
            if random.below(50) == 0 { Action::StartOver } else { Action::MakeAllGiven },
        ];
        editor.act(actions[random.below(actions.len())]);
        forth.push(shown(&editor));
    }
    let mut back = vec![shown(&editor)];
    while editor.act(Action::Undo) == Report::Undone {
        back.push(shown(&editor));
    }
    back.reverse();
    back.dedup();
    forth.dedup();
    assert_eq!(back, forth);
}
