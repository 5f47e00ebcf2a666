//! Nine buttons, with the marks and the winning line drawn on them.

use crate::engine::tictactoe::{Line, Mark, Square, Verdict};
use crate::i18n::{Text, tictactoe};
use crate::markup;
use crate::session::tictactoe::{Action, SquareView};
use crate::ui::app::use_app;
use crate::ui::widgets::{handler, live, text};
use leptos::prelude::*;

#[component]
pub fn Board() -> impl IntoView {
    let app = use_app();
    let lines = live(move || {
        app.tic_tac_toe.table().board().winning_lines().map(stroke_through).collect::<String>()
    });
    view! {
        <div class="squares" role="group" aria-label=text(Text::TicTacToeBoard)>
            {Vec::from(Square::ALL.map(|square| view! { <SquareButton square /> }.into_any()))}
            <span class="lines" aria-hidden="true" inner_html=lines></span>
        </div>
    }
}

#[component]
fn SquareButton(square: Square) -> impl IntoView {
    let app = use_app();
    let game = &app.tic_tac_toe;
    let view = move || game.table().view(square);
    view! {
        <button
            type="button"
            data-cell=square.index().to_string()
            data-value=live(move || Some(view().mark.map_or("", Mark::symbol)))
            data-winning=live(move || view().is_winning.then_some(""))
            class=live(move || class_of(view()))
            tabindex=live(move || Some(if view().has_cursor { "0" } else { "-1" }))
            on:focusin=handler(move |_| game.act(Action::Select(square), app))
            on:click=handler(move |_| game.act(Action::Play(square), app))
        >
            <span aria-hidden="true" inner_html=live(move || face_of(view()).to_owned())></span>
            <span class="unseen">{text(move |language| tictactoe::square(language, square, &view()))}</span>
        </button>
    }
}

fn class_of(view: SquareView) -> &'static str {
    match view {
        SquareView { is_advised: true, .. } => "advised",
        SquareView { is_reviewed: true, .. } => "reviewed",
        _ => "",
    }
}

fn face_of(view: SquareView) -> &'static str {
    match (view.mark, view.verdict) {
        (Some(mark), _) => markup::mark(mark),
        (None, Some(Verdict::Win)) => r#"<b class="win">+</b>"#,
        (None, Some(Verdict::Draw)) => r#"<b class="draw">=</b>"#,
        (None, Some(Verdict::Loss)) => r#"<b class="loss">−</b>"#,
        (None, None) => "",
    }
}

/// A stroke through a line, overshooting the centres of its ends, which are at 10, 20 and 30.
fn stroke_through(Line([first, _, last]): Line) -> String {
    let ends = |from: usize, to: usize| [from * 12 - to * 2, to * 12 - from * 2];
    let ([x1, x2], [y1, y2]) = (ends(first.column(), last.column()), ends(first.row(), last.row()));
    format!(r#"<svg viewBox="5 5 30 30"><path pathLength="1" d="M{x1} {y1}L{x2} {y2}"/></svg>"#)
}
