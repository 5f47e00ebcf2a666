//! Keeping the board and what is said about it on screen together.

use super::state::{Status, use_sudoku};
use crate::platform::{clock, page};
use crate::session::sudoku::Hint;
use crate::ui::shell::{Task, use_arrivals, use_startup};
use leptos::html::Div;
use leptos::prelude::*;

/// How far the hint on show has been told, if there is one.
pub fn hint_stage() -> Memo<Option<usize>> {
    let sudoku = use_sudoku();
    Memo::new(move |_| sudoku.with_desk(|desk| desk.hint().map(Hint::stage)).flatten())
}

/// Scrolls when large text or a small screen leaves a hint or a remark out of sight.
pub fn keep_in_view(board: NodeRef<Div>, message: NodeRef<Div>) {
    let (status, stage, showing) = (use_sudoku().status, hint_stage(), Task::default());
    let news = Memo::new(move |_| (stage.get(), matches!(*status.read(), Status::Remark(_))));
    let show = move || async move {
        use_startup().over().await;
        clock::next_task().await;
        use_arrivals().all_in().await;
        if let Some((board, message)) = board.get_untracked().zip(message.get_untracked()) {
            page::bring_into_view(&board, &message);
        }
    };
    Effect::new(move || {
        if news.get() != (None, false) {
            showing.start(show());
        }
    });
}
