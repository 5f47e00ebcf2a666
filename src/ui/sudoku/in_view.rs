//! Keeping the board and what is said about it on screen together.

use super::state::{Message, use_sudoku};
use crate::platform::{clock, page};
use crate::ui::shell::Task;
use leptos::html::Div;
use leptos::prelude::*;

/// Scrolls when large text or a small screen leaves a hint or a remark out of sight.
pub fn keep_in_view(board: NodeRef<Div>, panel: NodeRef<Div>, hint_stage: Memo<Option<usize>>) {
    let (message, scrolling) = (use_sudoku().message, Task::default());
    let news =
        Memo::new(move |_| (hint_stage.get(), matches!(*message.read(), Message::Remark(_))));
    let scroll = move || async move {
        clock::next_task().await;
        if let Some((board, panel)) = board.get_untracked().zip(panel.get_untracked()) {
            page::bring_into_view(&board, &panel);
        }
    };
    Effect::new(move || {
        if news.get() != (None, false) {
            scrolling.start(scroll());
        }
    });
}
