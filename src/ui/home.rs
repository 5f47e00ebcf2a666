//! The front page: both games, the lessons, and whatever is in progress.

use super::app::use_app;
use super::navigation::Link;
use super::widgets::{Icon, text};
use crate::i18n::{Language, Text, sudoku};
use crate::markup::icons;
use crate::route::Page;
use crate::say;
use leptos::prelude::*;

#[component]
pub fn Home(intro: Text) -> impl IntoView {
    let app = use_app();
    let in_progress = move |page, language: Language| match page {
        Page::Sudoku => app.sudoku.with_desk(|desk| {
            let game = Some(desk.game()).filter(|game| game.is_under_way())?;
            Some(say!(language, ContinueSudoku, game = sudoku::summary(language, game)))
        })?,
        Page::TicTacToe => {
            app.tic_tac_toe.is_under_way().then(|| Text::ContinueTicTacToe.say(language).to_owned())
        }
        _ => None,
    };
    let card = |((page, label, description), icon): ((Page, Text, Text), _)| {
        view! {
            <li class="card">
                <Icon path=icon />
                <h2><Link to=page label /></h2>
                <p>{text(description)}</p>
                <p class="progress">{text(move |language| in_progress(page, language).unwrap_or_default())}</p>
            </li>
        }
        .into_any()
    };
    view! {
        <p class="intro">{text(intro)}</p>
        <ul class="cards">{Page::SECTIONS.into_iter().zip(icons::SECTIONS).map(card).collect::<Vec<_>>()}</ul>
    }
}
