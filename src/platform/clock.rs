//! Time and dates.

use js_sys::{Date, Object, Reflect};
use leptos::prelude::window;
use std::time::Duration;

/// Time since the page opened. Unlike the system clock, it cannot be changed.
pub fn monotonic() -> Duration {
    Duration::from_millis(window().performance().map_or(0, |performance| performance.now() as u64))
}

/// Seconds since 1970 on the local clock.
pub fn local_seconds() -> u64 {
    let now = Date::new_0();
    (now.get_time() / 1000.0 - now.get_timezone_offset() * 60.0) as u64
}

/// "25 December", as `locale` writes it, for a number of days since 1970.
pub fn day_and_month(days: u32, locale: &str) -> String {
    let options = Object::new();
    for (option, value) in [("day", "numeric"), ("month", "long"), ("timeZone", "UTC")] {
        _ = Reflect::set(&options, &option.into(), &value.into());
    }
    Date::new(&(f64::from(days) * 86_400_000.0).into())
        .to_locale_date_string(locale, &options)
        .into()
}

/// Today as "2026-12-25", for file names.
pub fn iso_date() -> String {
    let local = Date::new(&(local_seconds() as f64 * 1000.0).into());
    local.to_iso_string().slice(0, 10).into()
}
