//! The service worker, and the releases it brings.

use super::dom::listen;
use super::tasks::when_settled;
use super::{navigator, optional};
use leptos::prelude::{document, window};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

fn workers() -> Option<ServiceWorkerContainer> {
    optional(&navigator(), "serviceWorker")
}

/// Registers the worker. Calls `on_ready` when a new release has downloaded in full, and
/// `on_replaced` when one has taken over, after which this page must reload.
pub fn watch(on_ready: Rc<dyn Fn()>, on_replaced: Box<dyn Fn()>) {
    let Some(workers) = workers() else { return };
    // The very first worker takes over without being a new release.
    let mut was_controlled = workers.controller().is_some();
    let on_takeover = move |_| {
        if std::mem::replace(&mut was_controlled, true) {
            on_replaced();
        }
    };
    listen(&workers, "controllerchange", Box::new(on_takeover));
    when_settled(
        workers.register("sw.js"),
        Box::new(|registration| {
            if let Ok(registration) = registration.and_then(JsCast::dyn_into) {
                follow(registration, on_ready);
            }
        }),
    );
}

fn follow(registration: ServiceWorkerRegistration, on_ready: Rc<dyn Fn()>) {
    let watch_download = {
        let registration = registration.clone();
        move || {
            let (followed, on_ready) = (registration.clone(), on_ready.clone());
            let check = move || {
                if followed.waiting().is_some() && followed.active().is_some() {
                    on_ready();
                }
            };
            check();
            if let Some(worker) = registration.installing() {
                listen(&worker, "statechange", Box::new(move |_| check()));
            }
        }
    };
    watch_download();
    listen(&registration, "updatefound", Box::new(move |_| watch_download()));

    // An installed app may stay open for weeks without a page load, which is when browsers look.
    let look_for_release = move |_| {
        if let Some(Ok(done)) = (!document().hidden()).then(|| registration.update()) {
            when_settled(done, Box::new(drop));
        }
    };
    listen(&document(), "visibilitychange", Box::new(look_for_release));
}

/// Lets the waiting release take over.
pub fn accept() {
    let Some(workers) = workers() else { return };
    when_settled(
        workers.get_registration(),
        Box::new(|registration| {
            let registration = registration
                .ok()
                .and_then(|found| found.dyn_into::<ServiceWorkerRegistration>().ok());
            match registration.and_then(|registration| registration.waiting()) {
                Some(worker) => _ = worker.post_message(&"take-over".into()),
                None => reload(),
            }
        }),
    );
}

pub fn reload() {
    _ = window().location().reload();
}
