//! What is announced after an action.

use super::coach::{coach, legend};
use super::squares::{board, place, played};
use super::status::{match_score, practice, prompt, repetition, status, way_back};
use crate::i18n::{Language, Text, sentences};
use crate::say;
use crate::session::tictactoe::{Game, Report, TicTacToeSession};

pub fn report(language: Language, report: Report, session: &TicTacToeSession) -> String {
    let (game, mark) = (session.game(), session.game().position().turn());
    let plain = |text: Text| text.say(language).to_owned();
    let optional = |text: Option<Text>| text.map_or("", |text| text.say(language));
    let then_status = |first: &[&str]| {
        sentences(&[&sentences(first), &status(language, session), optional(prompt(session))])
    };
    let new_game = |first: Text| {
        sentences(&[&then_status(&[first.say(language)]), optional(way_back(session))])
    };
    match report {
        // The reply follows in a moment, and says whose turn it is.
        Report::Moved if game.awaits_computer() => {
            sentences(&[&last_move(language, game), optional(repetition(game))])
        }
        Report::Moved => sentences(&[
            &then_status(&[&last_move(language, game), optional(repetition(game))]),
            optional(practice(game).filter(|_| game.is_over())),
            &match_score(language, session),
        ]),
        Report::Lifted(square) => sentences(&[
            &say!(language, MarkLifted, mark, square = place(language, square)),
            Text::ChooseDestination.say(language),
        ]),
        Report::PutBack => plain(Text::MarkPutBack),
        Report::NothingLifted => say!(language, ChooseOwnMark, mark),
        Report::Taken(square) => say!(language, SquareTaken, square = place(language, square)),
        Report::GameOver => plain(Text::GameOver),
        Report::NewGame => new_game(Text::NewGameStarted),
        Report::MatchEnded => new_game(Text::MatchEnded),
        Report::BroughtBack => then_status(&[Text::WipedGameBack.say(language)]),
        Report::Board => {
            let lifted = (session.lifted())
                .map(|square| say!(language, MarkLifted, mark, square = place(language, square)));
            then_status(&[
                &board(language, session.position().marks()),
                &lifted.unwrap_or_default(),
            ])
        }
        Report::Undone => then_status(&[Text::MovesUndone.say(language), optional(practice(game))]),
        Report::NothingToUndo => plain(Text::NothingToUndo),
        Report::Hint | Report::Review => coach(language, session),
        Report::Overlay(true) => plain(legend(game.options.rules)),
        Report::Overlay(false) => plain(Text::OverlayOff),
        Report::ReviewEnded => status(language, session),
    }
}

fn last_move(language: Language, game: &Game) -> String {
    match game.turns().next_back() {
        Some(turn) => played(language, turn, game.options.is_computer(turn.mark())),
        None => Text::NoMovesYet.say(language).to_owned(),
    }
}
