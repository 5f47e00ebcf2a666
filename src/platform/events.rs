//! Events that come from outside the app's own elements.

use futures::Stream;
use futures::channel::mpsc;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, event: &str, handler: impl FnMut(Event) + 'static) {
    let handler = Closure::<dyn FnMut(Event)>::new(handler).into_js_value();
    _ = target.add_event_listener_with_callback(event, handler.unchecked_ref());
}

/// Like [`listen`], but before any element inside `target` hears of the event.
pub fn intercept(target: &EventTarget, event: &str, handler: impl FnMut(Event) + 'static) {
    let handler = Closure::<dyn FnMut(Event)>::new(handler).into_js_value();
    _ = target.add_event_listener_with_callback_and_bool(event, handler.unchecked_ref(), true);
}

/// The events with any of these names, from now on.
pub fn stream(target: &EventTarget, names: &[&str]) -> impl Stream<Item = Event> + use<> {
    let (sender, receiver) = mpsc::unbounded();
    for name in names {
        let sender = sender.clone();
        listen(target, name, move |event| _ = sender.unbounded_send(event));
    }
    receiver
}
