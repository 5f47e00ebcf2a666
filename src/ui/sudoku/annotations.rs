//! What is drawn over the board while a text speaks of it.

use super::buttons::session_flag;
use super::state::{Message, use_sudoku};
use crate::session::sudoku::Hint;
use crate::ui::board::{LineNumbers, Overlay};
use leptos::prelude::*;

#[component]
pub fn Annotations() -> impl IntoView {
    let (sudoku, has_hint) = (use_sudoku(), session_flag(|session| session.hint().is_some()));
    let drawing = Signal::derive(move || {
        let drawing = sudoku.with_session(|session| Some(session.hint()?.page()?.drawing.clone()));
        drawing.flatten().unwrap_or_default()
    });
    let cites_lines = move || {
        matches!(&*sudoku.message.read(), Message::Report(report) if report.cites_lines())
            || sudoku.is(|session| session.hint().is_some_and(Hint::cites_lines))
    };
    view! {
        <Show when=move || has_hint.get()><Overlay drawing /></Show>
        <Show when=cites_lines><LineNumbers /></Show>
    }
}
