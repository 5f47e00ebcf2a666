//! The share sheet and the clipboard.

use super::tasks::when_settled;
use super::{navigator, optional};
use wasm_bindgen::JsValue;
use web_sys::{Clipboard, ShareData};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    Yes,
    No,
}

pub type AfterCopy = Box<dyn FnOnce(Copied)>;

pub fn copy(text: &str, then: AfterCopy) {
    match optional::<Clipboard>(&navigator(), "clipboard") {
        Some(clipboard) => {
            when_settled(
                clipboard.write_text(text),
                Box::new(|done| then(done.map_or(Copied::No, |_| Copied::Yes))),
            );
        }
        None => then(Copied::No),
    }
}

/// Opens the system's share sheet or, failing that, copies the link and calls `if_copied`.
pub fn share_link(link: &str, if_copied: AfterCopy) {
    if optional::<JsValue>(&navigator(), "share").is_none() {
        return copy(link, if_copied);
    }
    let data = ShareData::new();
    data.set_url(link);
    let link = link.to_owned();
    when_settled(
        navigator().share_with_data(&data),
        Box::new(move |shared| {
            let was_cancelled = |error: &JsValue| {
                optional::<JsValue>(error, "name").is_some_and(|name| name == "AbortError")
            };
            if shared.is_err_and(|error| !was_cancelled(&error)) {
                copy(&link, if_copied);
            }
        }),
    );
}
