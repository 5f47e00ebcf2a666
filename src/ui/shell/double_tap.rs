//! The second half of a double tap must not press whatever the first half has put under the finger.

use crate::platform::{events, page};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

pub fn guard_double_taps() {
    let mut first = None;
    events::intercept(&window(), "click", move |event| {
        let Some(click) = event.dyn_ref::<MouseEvent>() else { return };
        let control = page::control_of(click);
        match (click.detail(), &first) {
            // From a key, a screen reader, or a label to its field.
            (0, _) => {}
            (2.., Some((pressed, at)))
                if control != *pressed && control == page::control_at(*at) =>
            {
                event.prevent_default();
                event.stop_propagation();
            }
            _ => first = Some((control, (click.client_x(), click.client_y()))),
        }
    });
}
