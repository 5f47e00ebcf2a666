//! What is drawn over the board while a text speaks of it.

use super::buttons::when;
use super::state::{Status, Sudoku, use_sudoku};
use crate::session::sudoku::Hint;
use crate::ui::board::{LineNumbers, Overlay};
use crate::ui::shell::{Part, later};
use leptos::prelude::*;

pub const ANNOTATIONS: Part = later!(extras, Annotations);

pub fn cites_lines(sudoku: Sudoku) -> bool {
    matches!(&*sudoku.status.read(), Status::Report(report) if report.cites_lines())
        || sudoku.is(|session| session.hint().is_some_and(Hint::cites_lines))
}

#[component]
fn Annotations() -> impl IntoView {
    let (sudoku, has_hint) = (use_sudoku(), when(|session| session.hint().is_some()));
    let drawing = Signal::derive(move || {
        let drawing = sudoku.with_session(|session| Some(session.hint()?.page()?.drawing.clone()));
        drawing.flatten().unwrap_or_default()
    });
    view! {
        <Show when=move || has_hint.get()><Overlay drawing /></Show>
        <Show when=move || cites_lines(sudoku)><LineNumbers /></Show>
    }
}
