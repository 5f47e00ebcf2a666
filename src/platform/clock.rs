//! Time, dates and waiting.

use futures::future::{Either, select};
use js_sys::{Date, Object, Promise, Reflect};
use leptos::prelude::window;
use std::pin::pin;
use std::time::Duration;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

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
    Date::new(&(f64::from(days) * 86_400_000.0).into())
        .to_locale_date_string(locale, &options)
        .into()
}

/// Today as "2026-12-25", for file names.
pub fn iso_date() -> String {
    let local = Date::new(&(local_seconds() as f64 * 1000.0).into());
    local.to_iso_string().slice(0, 10).into()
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
