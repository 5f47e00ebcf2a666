//! Doing things later, and long work in slices.

use super::clock::monotonic;
use leptos::prelude::window;
use std::time::Duration;
use wasm_bindgen::prelude::*;

/// Short enough that a key press during long work is still answered within a frame or two.
const SLICE: Duration = Duration::from_millis(8);

pub fn after(delay: Duration, task: impl FnOnce() + 'static) {
    fn schedule(delay: Duration, task: Box<dyn FnOnce()>) {
        let task = Closure::once_into_js(task);
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
            task.unchecked_ref(),
            delay.as_millis() as i32,
        );
    }
    schedule(delay, Box::new(task));
}

/// Runs `task` once the page shows the latest changes.
pub fn after_render(task: impl FnOnce() + 'static) {
    after(Duration::ZERO, task);
}

/// Calls `step` until it returns `false`, letting the page respond every few milliseconds.
pub fn in_slices(mut step: Box<dyn FnMut() -> bool>) {
    let deadline = monotonic() + SLICE;
    while step() {
        if monotonic() >= deadline {
            return after_render(move || in_slices(step));
        }
    }
}

/// Calls `then` with what a promise gives, or with why it failed.
pub fn when_settled(promise: js_sys::Promise, then: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
    wasm_bindgen_futures::spawn_local(async move {
        then(wasm_bindgen_futures::JsFuture::from(promise).await)
    });
}
