//! The tic-tac-toe page.

use super::shell::{Article, Part, later};

use crate::route::Page;
use leptos::prelude::*;

pub const PAGE: Part = later!(tic_tac_toe, TicTacToePage);

#[component]
fn TicTacToePage() -> impl IntoView {
    view! { <Article page=Page::TicTacToe /> }
}

/// Whether there is a game to continue.
pub fn is_under_way() -> Signal<bool> {
    Signal::stored(false)
}

/// A position in the guide.
#[cfg(not(target_arch = "wasm32"))]
#[component]
pub fn GuideFigure(board: crate::engine::tictactoe::Board) -> impl IntoView {
    let label = super::shell::words(move |language| crate::i18n::tictactoe::board(language, board));
    view! { <figure><div class="squares" role="img" aria-label=label></div></figure> }
}
