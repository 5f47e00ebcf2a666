//! Installing the app on a home screen.

use super::events::{self, listen};
use super::probe::{navigator, optional};
use futures::StreamExt;
use js_sys::{Function, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::StorageManager;

/// Where the loader keeps the browser's offer, which may come before the app has started.
const OFFER: &str = "installOffer";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Installation {
    /// The browser will ask the player.
    Offered,
    /// On iOS the player must use Safari's share menu.
    ByHand,
}

/// Only iOS has `navigator.standalone` together with touch.
pub fn is_ios() -> bool {
    Reflect::has(&navigator(), &"standalone".into()).unwrap_or(false)
        && navigator().max_touch_points() > 0
}

pub fn installation() -> Option<Installation> {
    match optional::<JsValue>(&window(), OFFER) {
        _ if is_installed() => None,
        Some(_) => Some(Installation::Offered),
        None => is_ios().then_some(Installation::ByHand),
    }
}

/// Lets the browser ask. An offer can be used only once.
pub fn accept_offer() {
    if let Some(offer) = optional::<JsValue>(&window(), OFFER) {
        if let Some(prompt) = optional::<Function>(&offer, "prompt") {
            _ = prompt.call0(&offer);
        }
        _ = Reflect::delete_property(&window(), &OFFER.into());
    }
}

/// Asks the browser not to evict the saves, as soon as there is progress to lose or the app is
/// installed. Firefox would ask the player, so there only an installed app asks.
pub fn persist_storage_once(has_progress: impl Fn() -> bool + Copy + 'static) {
    listen(&window(), "appinstalled", |_| persist_storage());
    if is_installed() {
        return persist_storage();
    }
    if navigator().user_agent().is_ok_and(|agent| agent.contains("Firefox/")) {
        return;
    }
    // Only a key or a click makes progress, and it is stored by the time the window hears of that.
    let mut actions = events::stream(&window(), &["click", "keyup"]);
    spawn_local(async move {
        while !has_progress() {
            actions.next().await;
        }
        persist_storage();
    });
}

fn persist_storage() {
    let storage = optional::<StorageManager>(&navigator(), "storage");
    if let Some(Ok(answer)) = storage.map(|storage| storage.persist()) {
        spawn_local(async { _ = JsFuture::from(answer).await });
    }
}

pub fn is_installed() -> bool {
    let standalone = window().match_media("(display-mode: standalone)").ok().flatten();
    standalone.is_some_and(|query| query.matches())
        || optional::<JsValue>(&navigator(), "standalone").is_some()
}
