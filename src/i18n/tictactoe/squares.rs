//! Squares, moves and the whole board.

use crate::engine::tictactoe::{Mark, Marks, Move, Prospect, Rules, Square, Verdict};
use crate::i18n::{Language, Text, sentences};
use crate::say;
use crate::session::tictactoe::{End, SquareView, Turn};

pub(super) fn place(language: Language, square: Square) -> String {
    say!(language, Position, row = square.row(), column = square.column())
}

/// Where a move starts, if anywhere, and where it ends.
pub(super) fn ends(language: Language, play: Move) -> (Option<String>, String) {
    (play.from.map(|from| place(language, from)), place(language, play.to))
}

pub(super) fn played(language: Language, turn: Turn, is_computer: bool) -> String {
    let mark = turn.mark();
    match (ends(language, turn.play), is_computer) {
        ((None, square), false) => say!(language, MarkPlayed, mark, square),
        ((None, square), true) => say!(language, ComputerPlayed, mark, square),
        ((Some(from), to), false) => say!(language, MarkMoved, mark, from, to),
        ((Some(from), to), true) => say!(language, ComputerMoved, mark, from, to),
    }
}

fn content(language: Language, mark: Option<Mark>) -> &'static str {
    mark.map_or(Text::Empty.say(language), Mark::symbol)
}

/// What a screen reader says of a square.
pub fn square(language: Language, square: Square, view: &SquareView, rules: Rules) -> String {
    let place = place(language, square);
    let prospect = view.prospect.map(|prospect| leads_to(language, prospect, rules));
    let mut parts = vec![content(language, view.mark), &place];
    parts.extend(view.is_lifted.then(|| Text::Lifted.say(language)));
    parts.extend(view.is_winning.then(|| Text::InWinningLine.say(language)));
    parts.extend(prospect.as_deref());
    parts.extend(view.advised.map(|end| match end {
        End::From => Text::AdvisedToMove.say(language),
        End::To => Text::Advised.say(language),
    }));
    parts.join(", ")
}

/// Only where a game can go on and on does it matter how far off the end is.
fn leads_to(language: Language, prospect: Prospect, rules: Rules) -> String {
    let count = prospect.moves();
    match (prospect.verdict(), rules) {
        (Verdict::Draw, _) => Text::LeadsToDraw.say(language).to_owned(),
        (Verdict::Win, Rules::Classic) => Text::LeadsToWin.say(language).to_owned(),
        (Verdict::Loss, Rules::Classic) => Text::LeadsToLoss.say(language).to_owned(),
        (Verdict::Win, Rules::ThreePieces) => say!(language, LeadsToWinIn, count),
        (Verdict::Loss, Rules::ThreePieces) => say!(language, LeadsToLossIn, count),
    }
}

pub fn board(language: Language, marks: Marks) -> String {
    Square::ALL.chunks(3).fold(String::new(), |text, squares| {
        let row: Vec<_> = squares.iter().map(|&at| content(language, marks.get(at))).collect();
        sentences(&[
            &text,
            &say!(language, BoardRow, row = squares[0].row(), marks = row.join(", ")),
        ])
    })
}
