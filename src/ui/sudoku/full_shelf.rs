//! The question that is asked when a new puzzle would push the oldest off the shelf.

use crate::i18n::{self, Text};
use crate::save::SavedGame;
use crate::save::games::{self, GameId, MAX_UNFINISHED};
use crate::say;
use crate::ui::shell::*;
use leptos::prelude::*;
use std::sync::Arc;

type Open = Arc<dyn Fn() + Send + Sync>;
type Question = fn(GameId, SavedGame, Open) -> Dialog;

const QUESTION: Part<Question> = later!(extras, question, Question);

pub fn ask_before_dropping(id: GameId, oldest: SavedGame, open: Open) {
    spawn(async move {
        match QUESTION.load().await {
            Ok(question) => use_dialogs().open(question(id, oldest, open)),
            Err(_) => use_notices().show(Text::PartFailed),
        }
    });
}

fn question(id: GameId, oldest: SavedGame, open: Open) -> Dialog {
    let question = move |language| {
        let game = i18n::sudoku::summary(language, &oldest.game);
        say!(language, UnfinishedFullQuestion, game, size = MAX_UNFINISHED)
    };
    let go_on = move || {
        use_store().with(|storage| games::remove(storage, id));
        open();
    };
    Dialog::new(Text::UnfinishedFull, move || {
        view! { <Confirmation question=words(question.clone()) yes=Text::DropOldest no=Text::Cancel on_yes=go_on.clone() /> }
    })
}
