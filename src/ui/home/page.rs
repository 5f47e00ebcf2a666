//! The page, and its cards for the games and the course.

use super::in_progress::InProgress;
use super::today::Today;
use crate::i18n::{Text, sudoku};
use crate::route::Page;
use crate::say;
use crate::ui::backup::{PasteFromSafariCard, SafariWarning};
use crate::ui::import::StuckCard;
use crate::ui::learn::NextLesson;
use crate::ui::shell::{Link, t, use_navigation, words};
use crate::ui::sudoku::use_sudoku;
use crate::ui::tictactoe;
use crate::ui::widgets::{Icon, icons};
use leptos::prelude::*;

#[component]
pub fn Home() -> impl IntoView {
    let (navigation, sudoku, has_tic_tac_toe) =
        (use_navigation(), use_sudoku(), tictactoe::is_under_way());
    let intro = words(move |language| {
        let text =
            if navigation.page() == Page::NotFound { Text::NotFoundText } else { Text::HomeIntro };
        text.say(language).to_owned()
    });
    let tic_tac_toe = words(move |language| {
        if has_tic_tac_toe.get() { Text::ContinueTicTacToe.say(language) } else { "" }.to_owned()
    });
    let sudoku = words(move |language| {
        let summary = sudoku.with_session(|session| {
            session.game().is_under_way().then(|| sudoku::summary(language, session.game()))
        });
        summary.flatten().map(|game| say!(language, ContinueSudoku, game)).unwrap_or_default()
    });
    view! {
        <p class="wordmark" aria-hidden="true">{t(Text::AppName)}</p>
        <p class="intro">{intro}</p>
        <PasteFromSafariCard />
        <div class="front">
            <Today />
            <InProgress />
            <SafariWarning />
            <StuckCard />
            <ul class="cards">
                <Card to=Page::TicTacToe icon=icons::MARKS label=Text::TicTacToe about=Text::HomeTicTacToe progress=tic_tac_toe />
                <Card to=Page::Sudoku icon=icons::GRID label=Text::Sudoku about=Text::HomeSudoku progress=sudoku />
                <Card to=Page::Learn icon=icons::HINT label=Text::Learn about=Text::HomeLearn progress=Signal::default() />
            </ul>
            <div class="next-up"><NextLesson /></div>
        </div>
    }
}

#[component]
fn Card(
    to: Page,
    icon: &'static str,
    label: Text,
    about: Text,
    progress: Signal<String>,
) -> impl IntoView {
    view! {
        <li class="card whole-link">
            <Icon outline=icon />
            <h2><Link to label=t(label) /></h2>
            <p>{t(about)}</p>
            <p class="progress">{progress}</p>
        </li>
    }
}
