//! Tic-tac-toe in words.

use super::{Language, Text, sentences};
use crate::engine::tictactoe::{Advice, Board, Outcome, Reason, Square, Verdict};
use crate::say;
use crate::session::tictactoe::{Game, Mode, Report, SquareView, Table};

fn position(language: Language, square: Square) -> String {
    say!(language, Position, row = square.row(), column = square.column())
}

/// What a screen reader says of a square.
pub fn square(language: Language, square: Square, view: &SquareView) -> String {
    let place = position(language, square);
    let mut parts = vec![view.mark.map_or(Text::Empty.say(language), |mark| mark.symbol()), &place];
    parts.extend(view.is_winning.then(|| Text::InWinningLine.say(language)));
    parts.extend(view.verdict.map(|verdict| match verdict {
        Verdict::Win => Text::LeadsToWin.say(language),
        Verdict::Draw => Text::LeadsToDraw.say(language),
        Verdict::Loss => Text::LeadsToLoss.say(language),
    }));
    parts.extend(view.is_advised.then(|| Text::Advised.say(language)));
    parts.join(", ")
}

/// Whose turn it is, or the result.
pub fn status(language: Language, game: &Game) -> String {
    let (board, options) = (game.board(), game.options);
    let two_players = options.mode == Mode::TwoPlayers;
    match (board.outcome(), board.turn()) {
        (Some(Outcome::Draw), _) => Text::Drawn.say(language).to_owned(),
        (Some(Outcome::Won(mark)), _) if two_players => say!(language, MarkWon, mark),
        (Some(Outcome::Won(mark)), _) if options.is_computer(mark) => {
            say!(language, ComputerWon, mark)
        }
        (Some(Outcome::Won(mark)), _) => say!(language, YouWon, mark),
        (None, mark) if two_players => say!(language, MarksTurn, mark),
        (None, mark) if options.is_computer(mark) => say!(language, ComputersTurn, mark),
        (None, mark) => say!(language, YourTurn, mark),
    }
}

pub fn report(language: Language, report: Report, table: &Table) -> String {
    let game = table.game();
    let then_status = |first: &str| sentences(&[first, &status(language, game)]);
    match report {
        // The reply follows in a moment, and says whose turn it is.
        Report::Moved if game.awaits_computer() => last_move(language, game),
        Report::Moved => then_status(&last_move(language, game)),
        Report::Taken(square) => say!(language, SquareTaken, square = position(language, square)),
        Report::GameOver => Text::GameOver.say(language).to_owned(),
        Report::NewGame => then_status(Text::NewGameStarted.say(language)),
        Report::Board => then_status(&board(language, table.board())),
        Report::Undone => {
            then_status(&sentences(&[Text::MovesUndone.say(language), unscored(language, game)]))
        }
        Report::NothingToUndo => Text::NothingToUndo.say(language).to_owned(),
        Report::Hint(_) | Report::Review => coach(language, table),
        Report::Overlay(on) => {
            if on { Text::OverlayOn } else { Text::OverlayOff }.say(language).to_owned()
        }
        Report::ReviewEnded => status(language, game),
    }
}

/// What the coach is saying now: a hint, a review, or a reminder of the rules for scoring.
pub fn coach(language: Language, table: &Table) -> String {
    let game = table.game();
    if let Some(advice) = table.hint() {
        let square = position(language, advice.square);
        return sentences(&[&say!(language, Advice, square), reason(advice).say(language)]);
    }
    let Some(turn) = table.review().and_then(|number| game.turn(number)) else {
        let legend = if table.shows_overlay() { Text::OverlayOn.say(language) } else { "" };
        let scoring = Some(unscored(language, game)).filter(|text| !text.is_empty());
        return sentences(&[legend, scoring.unwrap_or(Text::CoachNote.say(language))]);
    };
    let (number, total, mark) = (turn.number, game.moves().len(), turn.mark());
    let played =
        say!(language, ReviewMove, number, total, mark, square = position(language, turn.square));
    let judged = match turn.slip() {
        None => Text::ReviewSound.say(language).to_owned(),
        Some(slip) => {
            let loss = if slip.better.verdict == Verdict::Win {
                Text::GaveAwayWin
            } else {
                Text::GaveAwayDraw
            };
            let better =
                say!(language, ReviewBetter, square = position(language, slip.better.square));
            sentences(&[loss.say(language), &better, reason(slip.better).say(language)])
        }
    };
    let opening = if number == 1 { turning_point(language, game) } else { String::new() };
    sentences(&[&opening, &played, &judged])
}

fn turning_point(language: Language, game: &Game) -> String {
    let Some((turn, slip)) = game.turning_point() else {
        return Text::NoTurningPoint.say(language).to_owned();
    };
    let (mark, number) = (turn.mark(), turn.number);
    if slip.better.verdict == Verdict::Win {
        say!(language, TurningPointWin, mark, number)
    } else {
        say!(language, TurningPointDraw, mark, number)
    }
}

fn unscored(language: Language, game: &Game) -> &'static str {
    if game.settled && game.board().outcome().is_none() { Text::Unscored.say(language) } else { "" }
}

fn reason(advice: Advice) -> Text {
    match advice.reason {
        Reason::Wins => Text::ReasonWins,
        Reason::Blocks => Text::ReasonBlocks,
        Reason::Forks => Text::ReasonForks,
        Reason::ForcesWin => Text::ReasonForcesWin,
        Reason::StopsFork => Text::ReasonStopsFork,
        Reason::HoldsDraw => Text::ReasonHoldsDraw,
        Reason::Delays => Text::ReasonDelays,
    }
}

fn last_move(language: Language, game: &Game) -> String {
    let Some(turn) = game.last_turn() else { return Text::NoMovesYet.say(language).to_owned() };
    let (mark, square) = (turn.mark(), position(language, turn.square));
    if game.options.is_computer(mark) {
        say!(language, ComputerPlayed, mark, square)
    } else {
        say!(language, MarkPlayed, mark, square)
    }
}

pub fn board(language: Language, board: Board) -> String {
    let content = |square: &Square| {
        board.get(*square).map_or(Text::Empty.say(language), |mark| mark.symbol())
    };
    Square::ALL.chunks(3).fold(String::new(), |text, squares| {
        let marks = squares.iter().map(content).collect::<Vec<_>>().join(", ");
        sentences(&[&text, &say!(language, BoardRow, row = squares[0].row(), marks)])
    })
}
