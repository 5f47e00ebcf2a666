//! Today's puzzles, and the streak.

use crate::engine::sudoku::Level;
use crate::i18n::{self, Text, names};
use crate::platform::IN_BROWSER;
use crate::route::Page;
use crate::say;
use crate::session::day::Day;
use crate::session::sudoku::DailyStatus;
use crate::ui::shell::{day_and_month, t, use_dialogs, use_locale, use_today, words};
use crate::ui::sudoku::{
    daily_dialog, daily_query, describe_streak, use_daily_statuses, use_streak,
};
use crate::ui::widgets::{Button, Icon};
use leptos::prelude::*;

const CALENDAR: &str = "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5M9 16l2 2 4-4";

#[component]
pub fn Today() -> impl IntoView {
    let (dialogs, today) = (use_dialogs(), use_today());
    let streak = use_streak();
    // A pre-rendered page cannot know the day.
    let date =
        words(
            move |language| {
                if IN_BROWSER { day_and_month(language, today.get()) } else { "\u{A0}".to_owned() }
            },
        );
    let streak = words(move |language| match streak.get() {
        streak if streak.days == 0 => Text::NoStreak.say(language).to_owned(),
        streak => describe_streak(language, streak),
    });
    let statuses = use_daily_statuses(today);
    let choice = |level: Level| {
        view! { <DailyLink level today status=Signal::derive(move || statuses.get()[level as usize]) /> }
    };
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
fn DailyLink(level: Level, today: Memo<Day>, status: Signal<DailyStatus>) -> impl IntoView {
    let locale = use_locale();
    let query = move || if IN_BROWSER { daily_query(today.get(), level) } else { String::new() };
    let state = words(move |language| match status.get() {
        DailyStatus::Solved(time) => say!(language, SolvedIn, time = i18n::clock(time)),
        DailyStatus::GivenUp => Text::DailyGivenUp.say(language).to_owned(),
        DailyStatus::Begun => Text::ContinueDaily.say(language).to_owned(),
        DailyStatus::NotBegun => Text::PlayDaily.say(language).to_owned(),
    });
    let is_solved = move || matches!(status.get(), DailyStatus::Solved(_));
    view! {
        <a class="button" class:solved=is_solved href=move || Page::Sudoku.path(locale.get()) + &query()>
            <b>{t(names::level(level))}</b>
            " "
            <span>{state}</span>
        </a>
    }
}
