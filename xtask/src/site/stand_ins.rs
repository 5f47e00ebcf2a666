//! Empty boards, and invisible controls that take up the room of the real ones. They carry the
//! real labels, because how those wrap decides where the guide starts.

use tretre::engine::sudoku::Level;
use tretre::i18n::{Language, Text, names};
use tretre::markup;
use tretre::session::sudoku::BoardView;

pub fn tic_tac_toe(language: Language) -> String {
    let mode = radios(Text::Mode, &[Text::AgainstComputer, Text::TwoPlayers], language);
    let difficulty = radios(
        Text::Difficulty,
        &[Text::OpponentEasy, Text::OpponentMedium, Text::OpponentHard],
        language,
    );
    let side = radios(Text::YouPlay, &[Text::SideX, Text::SideO], language);
    let (loading, folds) =
        (Text::Loading.say(language), fold(Text::Coach, language) + &fold(Text::ByEar, language));
    format!(
        r#"<p class="turn">{loading}</p><div class="squares"></div><div class="scores"></div><div class="panel pending">{mode}{difficulty}{side}{folds}</div>"#
    )
}

pub fn sudoku(language: Language) -> String {
    let loading = Text::Loading.say(language);
    let board = markup::diagram(&BoardView::default(), loading);
    let intro = Text::SudokuDescription.say(language);
    let keys = "<button></button>".repeat(9);
    let tools = buttons(
        &[Text::Undo, Text::Redo, Text::Erase, Text::Notes, Text::Check, Text::Hint],
        language,
    );
    let new_puzzle = radios(Text::Difficulty, &Level::GENERATED.map(names::level), language)
        + &buttons(&[Text::NewPuzzle], language);
    let (extras, by_ear) = (
        buttons(&[Text::ClearEntries, Text::FillNotes, Text::GiveUp], language),
        fold(Text::ByEar, language),
    );
    format!(
        r#"<div class="status"><p class="level">{loading}</p></div><div class="desk">{board}</div>
<div class="panel pending"><div class="keypad">{keys}</div><div class="tools">{tools}</div><div class="message">{intro}</div><div class="new-puzzle">{new_puzzle}</div></div>
<div class="extras pending"><div class="buttons">{extras}</div>{by_ear}</div>"#
    )
}

fn buttons(labels: &[Text], language: Language) -> String {
    labels.iter().map(|label| format!("<button>{}</button>", label.say(language))).collect()
}

fn radios(legend: Text, labels: &[Text], language: Language) -> String {
    let choices: String = labels
        .iter()
        .map(|label| format!("<label><span>{}</span></label>", label.say(language)))
        .collect();
    format!(
        r#"<fieldset class="radios"><legend>{}</legend><div>{choices}</div></fieldset>"#,
        legend.say(language)
    )
}

fn fold(summary: Text, language: Language) -> String {
    format!("<details><summary>{}</summary></details>", summary.say(language))
}
