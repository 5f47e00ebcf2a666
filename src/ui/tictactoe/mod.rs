//! The tic-tac-toe page.

mod board;
mod coach;
mod panel;
mod state;

pub use state::TicTacToe;

use super::app::use_app;
use super::article::Article;
use super::by_ear::ByEar;
use super::widgets::{Button, text};
use crate::i18n::{Text, tictactoe};
use crate::route::Page;
use crate::session::tictactoe::Action;
use board::Board;
use coach::Coach;
use leptos::prelude::*;
use panel::{OptionsForm, Scoreboard};

#[component]
pub fn TicTacToePage() -> impl IntoView {
    let app = use_app();
    let status = text(move |language| tictactoe::status(language, app.tic_tac_toe.table().game()));
    let by_ear = vec![
        command(Text::ReadBoard, Action::ReadBoard),
        command(Text::ReadLastMove, Action::ReadLastMove),
    ];
    view! {
        <div class="game">
            <p class="turn">{status}</p>
            <Board />
            <Scoreboard />
            <div class="panel">
                <OptionsForm />
                <Coach />
                <ByEar buttons=by_ear />
            </div>
        </div>
        <Article page=Page::TicTacToe />
    }
}

fn command(label: Text, action: Action) -> AnyView {
    let app = use_app();
    view! { <Button label on_press=move || app.tic_tac_toe.act(action, app) /> }.into_any()
}
