//! How the player stands with the daily puzzles.

use crate::engine::sudoku::Level;
use crate::i18n::Language;
use crate::save::games;
use crate::say;
use crate::session::day::Day;
use crate::session::sudoku::{DailyStatus, Solves, Streak};
use crate::ui::shell::{day_and_month, use_store, use_today};
use leptos::prelude::*;

/// One for each of [`Level::GENERATED`].
pub fn use_daily_statuses(day: Memo<Day>) -> Memo<[DailyStatus; Level::GENERATED.len()]> {
    let store = use_store();
    Memo::new(move |_| {
        let (solves, day) = (store.get::<Solves>(), day.get());
        let games = store.with(|storage| games::of_day(storage, day));
        Level::GENERATED.map(|level| DailyStatus::of(day, level, &solves, &games))
    })
}

pub fn use_streak() -> Memo<Streak> {
    let (store, today) = (use_store(), use_today());
    Memo::new(move |_| {
        store.track();
        store.with(|storage| games::streak(storage, today.get()))
    })
}

pub fn describe_streak(language: Language, Streak { days: count, unfinished }: Streak) -> String {
    match unfinished {
        Some(day) => say!(language, StreakUnfinished, count, date = day_and_month(language, day)),
        None => say!(language, Streak, count),
    }
}
