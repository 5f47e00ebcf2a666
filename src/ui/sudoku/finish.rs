//! The finish: how it went, what it had to teach, and the way on.

use super::opener::use_opener;
use super::query::daily_query;
use super::state::use_sudoku;
use crate::engine::sudoku::explain::{Method, Options};
use crate::i18n::{self, Language, Text, names};
use crate::platform::page;
use crate::platform::sharing::{self, ShareOutcome};
use crate::route::Page;
use crate::save::course;
use crate::say;
use crate::session::sudoku::{Action, Finish, Game, Origin, Recap, Solves};
use crate::ui::backup::SafariWarning;
use crate::ui::shell::*;
use crate::ui::widgets::Button;
use crate::work::sudoku::Assess;
use leptos::prelude::*;
use leptos::task::spawn_local;

#[component]
pub fn FinishPanel() -> impl IntoView {
    let (sudoku, opener, locale) = (use_sudoku(), use_opener(), use_locale());
    let game = sudoku.with_game_untracked(Game::clone)?;
    let recap =
        Recap::of(&game, &use_store().with(|storage| storage.get::<Solves>()), now().day())?;
    let (level, game) = (game.level(), StoredValue::new(game));
    let feedback = Feedback::default();
    let share = move || {
        let text = result_to_share(locale.get_untracked(), &game.read_value(), &recap);
        spawn_local(async move {
            match sharing::share_text(&text).await {
                ShareOutcome::ToShareSheet => {}
                ShareOutcome::ToClipboard => feedback.tell(Text::ResultCopied),
                ShareOutcome::Nowhere => {
                    feedback.tell(move |language| say!(language, ResultNotCopied, text))
                }
            }
        });
    };
    let is_solved = recap.ending.finish == Finish::Solved && !game.read_value().came_solved();
    Some(view! {
        <div class="finish">
            {recap.is_record.then(|| view! { <p class="record">{t(Text::NewRecord)}</p> })}
            {is_solved.then(|| view! { <Figures recap /> })}
            <div class="buttons">
                <Button label=t(Text::NextPuzzle) class="primary" on_press=move || opener.open_new(level) />
                {is_solved.then(|| view! { <Button label=t(Text::ShareResult) on_press=share /> })}
                <Button label=t(Text::Replay) on_press=move || sudoku.act(Action::Replay) />
            </div>
            <FeedbackLine feedback />
            <SafariWarning />
            <Techniques game />
        </div>
    })
}

#[component]
fn Figures(recap: Recap) -> impl IntoView {
    let figures = [
        (Text::Time, Some(i18n::clock(recap.ending.round.time))),
        (Text::YourBest, recap.stats.best.map(i18n::clock)),
        (Text::YourMedian, recap.stats.median.map(i18n::clock)),
        (Text::StatStreak, recap.streak.map(|days| days.to_string())),
    ];
    let figure = |(name, value): (Text, Option<String>)| {
        value.map(|value| view! { <div><dt>{t(name)}</dt><dd>{value}</dd></div> })
    };
    view! { <dl>{figures.into_iter().filter_map(figure).collect_view()}</dl> }
}

/// Hardest first, with a link to the practice of each that the player has yet to learn.
#[component]
fn Techniques(game: StoredValue<Game>) -> impl IntoView {
    let (worker, puzzle) = (use_workers().engine, *game.read_value().puzzle());
    let assessment = LocalResource::new(move || worker.ask(Assess(puzzle, Options::default())));
    let progress = StoredValue::new(use_store().with(course::load));
    let is_learning = progress.read_value().is_begun();
    let hints =
        move |method| game.read_value().hints.iter().filter(|hint| hint.method == method).count();
    let listed = move || {
        let needed = assessment.get().and_then(Result::ok).map(|it| it.methods).unwrap_or_default();
        let is_listed = |method: &Method| needed.contains(method) || hints(*method) > 0;
        Method::ALL.into_iter().rev().filter(is_listed).collect::<Vec<_>>()
    };
    let item = move |method: Method| {
        let (name, count) = (move |language| names::method(language, method), hints(method));
        let entry = if !progress.read_value().is_done(method.into()) {
            let label = words(move |language| {
                say!(language, PractiseTechnique, technique = name(language))
            });
            view! { <Link to=Page::Lesson(method.into()) part="#practice" label /> }.into_any()
        } else {
            view! { <span>{words(move |language| say!(language, TechniqueLearned, technique = name(language)))}</span> }.into_any()
        };
        let taken = words(move |language| say!(language, HintsTaken, count));
        view! { <li>{entry} " " {(count > 0).then(|| view! { <span class="aside">{taken}</span> })}</li> }
    };
    view! {
        <h2>{t(Text::TechniquesNeeded)}</h2>
        <ul><For each=listed key=|method| *method children=item /></ul>
        {is_learning.then(|| view! { <Link to=Page::Learn label=t(Text::BackToCourse) /> })}
    }
}

/// The time and a link to the same puzzle, and no digit of the solution.
fn result_to_share(language: Language, game: &Game, recap: &Recap) -> String {
    let level = game.level();
    let (date, query) = match game.origin {
        Origin::Daily(day) => (Some(day_and_month(language, day)), daily_query(day, level)),
        _ => (None, format!("?p={}", game.puzzle().givens()).replace('.', "0")),
    };
    let result = i18n::recap::to_share(language, recap, level, date.as_deref());
    format!("{result}\n{}{}{query}", page::site_address(), Page::Sudoku.path(language))
}
