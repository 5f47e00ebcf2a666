//! Keeping the board and what is said about it on screen together.

use super::state::{Status, use_sudoku};
use crate::platform::{clock, page};
use crate::session::sudoku::Hint;
use crate::ui::shell::{Task, on_change, use_arrivals, use_startup};
use leptos::html::Div;
use leptos::prelude::*;

/// The stage of the hint that the page makes room for, if any. The room outlasts the hint by a
/// frame, so that the digit which ends a hint is painted before half the page moves.
pub fn room_for_hint() -> ReadSignal<Option<usize>> {
    let (sudoku, closing) = (use_sudoku(), Task::default());
    let stage = Memo::new(move |_| sudoku.with_session(|session| session.hint().map(Hint::stage)).flatten());
    let (room, set_room) = signal(stage.get_untracked());
    let follow = move || match stage.get() {
        Some(stage) => {
            closing.cancel();
            set_room.set(Some(stage));
        }
        None => closing.start(async move {
            clock::after_paint().await;
            set_room.set(None);
        }),
    };
    on_change(move || stage.track(), follow);
    room
}

/// Scrolls when large text or a small screen leaves a hint or a remark out of sight.
pub fn keep_in_view(board: NodeRef<Div>, message: NodeRef<Div>, stage: ReadSignal<Option<usize>>) {
    let (status, showing) = (use_sudoku().status, Task::default());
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
