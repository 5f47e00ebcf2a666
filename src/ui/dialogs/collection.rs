//! The player's puzzles: today's, the unfinished and the solved.

use super::paragraph;
use crate::engine::sudoku::Level;
use crate::i18n::{self, Language, Text, names};
use crate::save::Shelved;
use crate::say;
use crate::session::sudoku::{Action, Game, Origin, Solves};
use crate::ui::app::use_app;
use crate::ui::sudoku::{Opening, date, today};
use crate::ui::widgets::{Button, Press, Words, text};
use leptos::prelude::*;
use std::time::Duration;

#[component]
pub fn Daily() -> impl IntoView {
    let app = use_app();
    let solves: Solves = app.with_vault(|vault| vault.get());
    let (day, count) = (today(), solves.streak(today(), None));
    let choice = |level: Level| {
        let is_solved = solves.has_daily(day, Some(level));
        let label = move |language| {
            let level = names::level(level).say(language);
            if is_solved { say!(language, DailySolved, level) } else { level.to_owned() }
        };
        view! { <Button label on_press=move || app.sudoku.open_daily(level, app) /> }.into_any()
    };
    view! {
        <p>{text(move |language| say!(language, DailyText, date = date(language, day)))}</p>
        <div class="menu">{Vec::from(Level::GENERATED.map(choice))}</div>
        <p>{text(move |language| say!(language, Streak, count))}</p>
    }
}

/// "Medium, 31 cells left, 4:05".
fn describe(language: Language, game: &Game) -> String {
    let summary =
        format!("{}, {}", i18n::sudoku::summary(language, game), i18n::clock(game.elapsed));
    match game.origin {
        Origin::Daily(day) => format!("{summary} ({})", date(language, day)),
        _ => summary,
    }
}

#[component]
pub fn Shelf() -> impl IntoView {
    let app = use_app();
    let entry = |Shelved { game, .. }| {
        let opening = Opening::new(*game.puzzle(), game.origin);
        let label = move |language| describe(language, &game);
        view! { <Button label on_press=move || app.sudoku.open(opening, app) /> }.into_any()
    };
    let mut entries: Vec<_> = app.sudoku.shelf(app).into_iter().map(entry).collect();
    if entries.is_empty() {
        entries.push(paragraph(Text::ShelfEmpty.into()));
    }
    view! {
        <p>{text(Text::ShelfText)}</p>
        <div class="stack listing">{entries}</div>
    }
}

#[component]
pub fn Statistics() -> impl IntoView {
    let solves: Solves = use_app().with_vault(|vault| vault.get());
    let count = solves.streak(today(), None);
    let tables = move |language| {
        let is_listed =
            |level: &Level| *level != Level::Beyond || solves.at_level(*level).solved > 0;
        Level::ALL
            .into_iter()
            .filter(is_listed)
            .map(|level| level_figures(language, &solves, level))
            .collect::<String>()
    };
    view! {
        <p>{text(move |language| say!(language, Streak, count))}</p>
        <div class="statistics" inner_html=text(tables)></div>
        <p class="aside">{text(Text::StatisticsNote)}</p>
    }
}

fn level_figures(language: Language, solves: &Solves, level: Level) -> String {
    let stats = solves.at_level(level);
    let time =
        |time: Option<Duration>| time.map_or(Text::StatNone.say(language).to_owned(), i18n::clock);
    let figures = [
        (Text::StatSolved, stats.solved.to_string()),
        (Text::StatAssisted, stats.assisted.to_string()),
        (Text::StatBest, time(stats.best)),
        (Text::StatMedian, time(stats.median)),
        (Text::StatStreak, solves.streak(today(), Some(level)).to_string()),
    ];
    let figure = |(name, value): &(Text, String)| {
        format!("<div><dt>{}</dt><dd>{value}</dd></div>", name.say(language))
    };
    format!(
        "<h3>{}</h3><dl>{}</dl>",
        names::level(level).say(language),
        figures.iter().map(figure).collect::<String>()
    )
}

fn confirmation(question: Words, yes: Text, no: Text, on_yes: Press) -> AnyView {
    let app = use_app();
    view! {
        {paragraph(question)}
        <div class="buttons">
            <Button label=no on_press=move || app.close_dialog() />
            <Button label=yes class="primary" on_press=on_yes />
        </div>
    }
    .into_any()
}

pub fn confirm_giving_up() -> AnyView {
    let app = use_app();
    let give_up = move || {
        app.close_dialog();
        app.sudoku.act(Action::GiveUp, app);
    };
    confirmation(Text::GiveUpQuestion.into(), Text::GiveUp, Text::KeepPlaying, give_up.into())
}

pub fn confirm_dropping(choice: Box<(Opening, Game)>) -> AnyView {
    let app = use_app();
    let game = describe(app.language_now(), &choice.1);
    let question = move |language| say!(language, ShelfFullQuestion, game);
    let go_on = move || app.sudoku.open_dropping(choice.0, Some(&choice.1), app);
    confirmation(question.into(), Text::DropOldest, Text::Cancel, go_on.into())
}
