//! The player's own date.

use super::task::Task;
use super::visibility::use_visibility;
use crate::i18n::Language;
use crate::platform::{IN_BROWSER, clock};
use crate::session::day::{Day, Moment};
use leptos::prelude::*;
use std::time::Duration;

/// A timer stands still while the machine sleeps, so none is trusted for longer than this.
const LONGEST_WAIT_SECONDS: u64 = 30;

pub fn now() -> Moment {
    Moment(if IN_BROWSER { clock::local_seconds() } else { 0 })
}

/// Today, which changes at midnight.
pub fn use_today() -> Memo<Day> {
    let (ticked, ticking, is_visible) = (Trigger::new(), Task::default(), use_visibility());
    Effect::new(move || {
        ticking.start(async move {
            loop {
                let until_midnight = 86_400 - now().0 % 86_400;
                clock::sleep(Duration::from_secs(until_midnight.min(LONGEST_WAIT_SECONDS))).await;
                ticked.notify();
            }
        });
    });
    Memo::new(move |_| {
        ticked.track();
        is_visible.track();
        now().day()
    })
}

/// "25 December", with the year too if the day is so long ago that it could be mistaken.
pub fn day_and_month(language: Language, day: Day) -> String {
    let parts = [("day", "numeric"), ("month", "long"), ("year", "numeric")];
    let is_near = day.0.abs_diff(now().day().0) < 300;
    format_day(language, day, &parts[..if is_near { 2 } else { 3 }])
}

/// `parts` are options of the browser's `Intl.DateTimeFormat`.
pub fn format_day(language: Language, day: Day, parts: &[(&str, &str)]) -> String {
    let locale = if language == Language::English { "en-GB" } else { language.code() };
    clock::format_day(day.0, locale, parts)
}
