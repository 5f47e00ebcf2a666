//! Time, dates and waiting.

use futures::future::{Either, select};
use js_sys::{Date, Object, Promise, Reflect};
use leptos::prelude::window;
use std::pin::pin;
use std::time::Duration;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

const DAY_IN_MILLISECONDS: f64 = 86_400_000.0;

/// Time since the page opened. Unlike the system clock, it cannot be changed.
pub fn monotonic() -> Duration {
    Duration::from_millis(window().performance().map_or(0, |performance| performance.now() as u64))
}

/// Seconds since 1970 on the local clock.
pub fn local_seconds() -> u64 {
    let now = Date::new_0();
    (now.get_time() / 1000.0 - now.get_timezone_offset() * 60.0) as u64
}

/// A number of days since 1970 as `locale` writes it, with these options of `Intl.DateTimeFormat`.
pub fn format_day(days: u32, locale: &str, parts: &[(&str, &str)]) -> String {
    let options = Object::new();
    for &(option, value) in parts.iter().chain(&[("timeZone", "UTC")]) {
        _ = Reflect::set(&options, &option.into(), &value.into());
    }
    midnight(days).to_locale_date_string(locale, &options).into()
}

/// "2026-12-25".
pub fn iso_day(days: u32) -> String {
    midnight(days).to_iso_string().slice(0, 10).into()
}

/// The way back from [`iso_day`]. The browser alone would also take 30 February.
pub fn parse_iso_day(text: &str) -> Option<u32> {
    let days = Some(Date::parse(text) / DAY_IN_MILLISECONDS)
        .filter(|days| (0.0..3e6).contains(days))? as u32;
    (iso_day(days) == text).then_some(days)
}

/// From 1 to 31.
pub fn day_of_month(days: u32) -> u32 {
    midnight(days).get_utc_date()
}

fn midnight(days: u32) -> Date {
    Date::new(&(f64::from(days) * DAY_IN_MILLISECONDS).into())
}

pub async fn sleep(time: Duration) {
    let delay = i32::try_from(time.as_millis()).unwrap_or(i32::MAX);
    let timer = Promise::new(&mut |wake, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, delay);
    });
    _ = JsFuture::from(timer).await;
}

/// What `work` gives, unless it takes longer than `limit`.
pub async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), pin!(sleep(limit))).await {
        Either::Left((result, _)) => Some(result),
        Either::Right(_) => None,
    }
}

/// Ends the browser's current task, by when Leptos has brought the document up to date. Unlike a
/// timer, a message is not held back in a hidden tab.
pub async fn next_task() {
    let Ok(channel) = MessageChannel::new() else { return };
    let message = Promise::new(&mut |wake, _| channel.port1().set_onmessage(Some(&wake)));
    _ = channel.port2().post_message(&JsValue::NULL);
    _ = JsFuture::from(message).await;
    channel.port1().close();
}
