//! The browser, behind small functions that never throw. Nothing here knows any game.

pub mod clock;
pub mod dom;
pub mod files;
pub mod install;
pub mod sharing;
pub mod storage;
pub mod tasks;
pub mod updates;

use wasm_bindgen::{JsCast, JsValue};

/// A seed that differs from visit to visit.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits())
}

/// A property that not every browser has, or that only a secure context has.
fn optional<T: JsCast>(object: &JsValue, name: &str) -> Option<T> {
    let value = js_sys::Reflect::get(object, &name.into()).ok()?;
    value.is_truthy().then(|| value.unchecked_into())
}

fn navigator() -> web_sys::Navigator {
    leptos::prelude::window().navigator()
}
