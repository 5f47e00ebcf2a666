//! Putting sheets in the document, and printing them.

use leptos::mount::mount_to;
use leptos::prelude::*;
use std::any::Any;
use wasm_bindgen::JsCast;

/// The sheets stay until the calling component ends, since phones print asynchronously.
#[derive(Clone, Copy)]
pub struct Printer(StoredValue<Option<Box<dyn Any>>, LocalStorage>);

impl Default for Printer {
    fn default() -> Self {
        Self(StoredValue::new_local(None))
    }
}

impl Printer {
    /// Safari prints only during the player's click, so the sheets are mounted at once and not by
    /// an effect. They stand beside the page, which the style sheet then hides.
    pub fn print<V: IntoView + 'static>(self, sheets: impl FnOnce() -> V + 'static) {
        let Some(app) = document().get_element_by_id("app") else { return };
        let printout = || view! { <div class="printout">{sheets()}</div> };
        self.0.set_value(Some(Box::new(mount_to(app.unchecked_into(), printout))));
        _ = window().print();
    }
}
