//! From a position that has been found sound to a game, and the way on from there.

use crate::engine::sudoku::{Level, Position, Puzzle};
use crate::i18n::Text;
use crate::say;
use crate::session::sudoku::{Action, Opening};
use crate::ui::sudoku::{Remark, use_opener, use_sudoku};
use std::sync::Arc;

fn opening(position: &Position, level: Level) -> Option<Opening> {
    Some(Opening::imported(Puzzle::new(position.givens).ok()?, level, position))
}

/// Plays just what the player has been looking at, even if an earlier game went on from there.
pub fn play(position: Position, level: Level, if_opened: impl Fn() + Send + Sync + 'static) {
    let Some(opening) = opening(&position, level) else { return };
    use_opener().open_then(Opening { is_exact: true, ..opening }, move || {
        if_opened();
        greeting(&position).into_iter().for_each(|remark| use_sudoku().remark(remark));
    });
}

/// A link is followed again at every reload, so it resumes a game that went on from there.
pub fn play_linked(position: Position, level: Level) -> Option<()> {
    use_opener().open_linked(opening(&position, level)?, move || greeting(&position));
    Some(())
}

/// Someone who brings a puzzle with their own digits in it wants to know how it stands.
fn greeting(brought: &Position) -> Option<Remark> {
    let sudoku = use_sudoku();
    let game = sudoku.with_session_untracked(|session| session.game().clone())?;
    if brought.entries.filled().is_empty() || game.ending().is_some() {
        return None;
    }
    let (remark, label) = match game.board().wrong_cells().len() {
        0 => (Remark::plain(Text::BroughtRight), Text::ShowNextStep),
        count => {
            (Remark::plain(move |language| say!(language, BroughtWrong, count)), Text::ShowMistake)
        }
    };
    Some(Remark { offer: Some((label, Arc::new(move || sudoku.act(Action::Hint)))), ..remark })
}
