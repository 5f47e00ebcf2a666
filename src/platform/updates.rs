//! The service worker, which keeps the offline copy and brings new releases.

use super::events::listen;
use super::page::reload;
use super::probe::{navigator, optional};
use futures::channel::mpsc::UnboundedSender;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, ServiceWorkerContainer, ServiceWorkerRegistration};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Every file of this release is in the offline copy.
    CopyIsWhole,
    /// Some could not be fetched. [`refresh`] tries again.
    CopyIsIncomplete,
    /// A new release has downloaded in full, and [`accept`] lets it take over.
    ReleaseIsReady,
    /// A new release has taken over, so this page must reload.
    Replaced,
    /// The network is back or the app is in view again, which is a good time to [`refresh`].
    Awake,
}

fn workers() -> Option<ServiceWorkerContainer> {
    optional(&navigator(), "serviceWorker")
}

/// Starts to send news, and says whether this browser and host allow an offline copy at all.
pub fn watch(news: &UnboundedSender<News>) -> bool {
    let Some(workers) = workers() else { return false };
    let send = |news: &UnboundedSender<News>| {
        let news = news.clone();
        move |item: News| _ = news.unbounded_send(item)
    };
    // The very first worker takes over without being a new release.
    let (mut was_controlled, tell) = (workers.controller().is_some(), send(news));
    listen(&workers, "controllerchange", move |_| {
        tell(if std::mem::replace(&mut was_controlled, true) {
            News::Replaced
        } else {
            News::Awake
        });
    });
    let tell = send(news);
    listen(&workers, "message", move |event| {
        let is_whole = event.unchecked_ref::<MessageEvent>().data() == "whole";
        tell(if is_whole { News::CopyIsWhole } else { News::CopyIsIncomplete });
    });
    let tell = send(news);
    listen(&window(), "online", move |_| tell(News::Awake));
    // An installed app may stay open for weeks without a page load, which is when browsers look.
    let tell = send(news);
    listen(&document(), "visibilitychange", move |_| {
        if !document().hidden() {
            tell(News::Awake);
        }
    });
    true
}

/// Makes or mends the offline copy, and looks for a new release.
pub async fn refresh(news: UnboundedSender<News>) {
    let Some(workers) = workers() else { return };
    let registered = JsFuture::from(workers.register("sw.js")).await;
    let Ok(registration) = registered.and_then(JsCast::dyn_into::<ServiceWorkerRegistration>)
    else {
        _ = news.unbounded_send(News::CopyIsIncomplete);
        return;
    };
    follow_download(&registration, &news);
    if registration.onupdatefound().is_none() {
        let followed = registration.clone();
        let on_found = wasm_bindgen::closure::Closure::<dyn Fn()>::new(move || {
            follow_download(&followed, &news)
        });
        registration.set_onupdatefound(Some(on_found.into_js_value().unchecked_ref()));
    }
    if let Some(active) = registration.active() {
        _ = active.post_message(&"mend".into());
        if let Ok(looked) = registration.update() {
            spawn_local(async { _ = JsFuture::from(looked).await });
        }
    }
}

fn follow_download(registration: &ServiceWorkerRegistration, news: &UnboundedSender<News>) {
    let (followed, news) = (registration.clone(), news.clone());
    let check = move || match (followed.installing(), followed.waiting(), followed.active()) {
        (_, Some(_), Some(_)) => _ = news.unbounded_send(News::ReleaseIsReady),
        (None, None, None) => _ = news.unbounded_send(News::CopyIsIncomplete),
        _ => {}
    };
    check();
    if let Some(worker) = registration.installing() {
        listen(&worker, "statechange", move |_| check());
    }
}

/// Lets the waiting release take over.
pub async fn accept() {
    let Some(workers) = workers() else { return };
    let found = JsFuture::from(workers.get_registration()).await;
    let registration = found.and_then(JsValue::dyn_into::<ServiceWorkerRegistration>);
    match registration.ok().and_then(|registration| registration.waiting()) {
        Some(worker) => _ = worker.post_message(&"take-over".into()),
        None => reload(),
    }
}
