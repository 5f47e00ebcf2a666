//! The daily streak.

use crate::i18n::Language;
use crate::save::games;
use crate::say;
use crate::session::sudoku::Streak;
use crate::ui::shell::{day_and_month, use_store, use_today};
use leptos::prelude::*;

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
