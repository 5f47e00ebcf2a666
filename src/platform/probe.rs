//! Asking what this browser has.

use wasm_bindgen::{JsCast, JsValue};

/// False while the build pre-renders the pages, when nothing else in `platform` may be called.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// A seed that differs from visit to visit, and is the same in every pre-rendered page.
pub fn entropy() -> u64 {
    cfg_select! {
        target_arch = "wasm32" => { getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits()) }
        _ => { 0 }
    }
}

/// A property that not every browser has, or that only a secure context has.
pub(super) fn optional<T: JsCast>(object: &JsValue, name: &str) -> Option<T> {
    let value = js_sys::Reflect::get(object, &name.into()).ok()?;
    value.is_truthy().then(|| value.unchecked_into())
}

pub(super) fn navigator() -> web_sys::Navigator {
    leptos::prelude::window().navigator()
}
