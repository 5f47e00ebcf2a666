//! Today's puzzles, and the streak.

use crate::engine::sudoku::Level;
use crate::i18n::{self, Text, names};
use crate::platform::IN_BROWSER;
use crate::route::Page;
use crate::save::games;
use crate::say;
use crate::session::day::Day;
use crate::session::sudoku::{Game, Origin, Solves};
use crate::ui::shell::{day_and_month, t, use_dialogs, use_locale, use_store, use_today, words};
use crate::ui::sudoku::{DailyAddress, daily_dialog};
use crate::ui::widgets::{Button, Icon};
use leptos::prelude::*;

const CALENDAR: &str = "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5M9 16l2 2 4-4";
/// Today's unfinished puzzles are looked for among this many.
const LATEST_GAMES: usize = 12;

#[component]
pub fn Today() -> impl IntoView {
    let (store, dialogs, today) = (use_store(), use_dialogs(), use_today());
    let solves = Memo::new(move |_| store.get::<Solves>());
    // A pre-rendered page cannot know the day.
    let date =
        words(
            move |language| {
                if IN_BROWSER { day_and_month(language, today.get()) } else { "\u{A0}".to_owned() }
            },
        );
    let streak = words(move |language| match solves.read().streak(today.get(), None) {
        0 => Text::NoStreak.say(language).to_owned(),
        count => say!(language, Streak, count),
    });
    let begun = Memo::new(move |_| {
        store.track();
        let games = store.with(|storage| games::latest(storage, LATEST_GAMES)).into_iter();
        let is_todays = |game: &Game| game.origin == Origin::Daily(today.get());
        games.map(|(_, saved)| saved.game).filter(is_todays).map(|game| game.level()).collect()
    });
    let choice = |level| view! { <DailyLink level today solves begun /> };
    view! {
        <section class="card daily" aria-labelledby="today">
            <Icon outline=CALENDAR />
            <h2 id="today">{t(Text::TodaysPuzzles)}</h2>
            <p>{date}</p>
            <div class="dailies needs-app">{Level::GENERATED.into_iter().map(choice).collect_view()}</div>
            <div class="streak">
                <p>{streak}</p>
                <Button label=t(Text::Calendar) class="link" on_press=move || dialogs.open(daily_dialog()) />
            </div>
        </section>
    }
}

#[component]
fn DailyLink(
    level: Level,
    today: Memo<Day>,
    solves: Memo<Solves>,
    begun: Memo<Vec<Level>>,
) -> impl IntoView {
    let locale = use_locale();
    let time = Memo::new(move |_| solves.read().daily(today.get(), level).map(|solve| solve.time));
    let query = move || {
        if IN_BROWSER { DailyAddress { day: today.get(), level }.query() } else { String::new() }
    };
    let state = words(move |language| match time.get() {
        Some(time) => say!(language, SolvedIn, time = i18n::clock(time)),
        None if begun.read().contains(&level) => Text::ContinueDaily.say(language).to_owned(),
        None => Text::PlayDaily.say(language).to_owned(),
    });
    view! {
        <a class="button" class:solved=move || time.read().is_some() href=move || Page::Sudoku.path(locale.get()) + &query()>
            <b>{t(names::level(level))}</b>
            " "
            <span>{state}</span>
        </a>
    }
}
