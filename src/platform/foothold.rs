//! Keeping a screen reader's place while a dialog opens or closes.
//!
//! Chromium forgets the elements that a dialog covers or hides, and Orca says nothing of a new focus
//! if the old one is gone by then. An element that has a `lang` of its own is not forgotten.

use super::page;
use leptos::prelude::document;
use web_sys::Element;

/// Keeps the focused element, and those around it, known until it is dropped.
pub struct Foothold(Vec<Element>);

impl Foothold {
    pub fn take() -> Self {
        let language = page::root_attribute("lang").unwrap_or_default();
        let around = std::iter::successors(document().active_element(), |it| it.parent_element());
        // With the app's own element kept too, Orca would pass silently into the dialog.
        let within_app = around.take_while(|element| element.id() != "app");
        let held: Vec<_> = within_app.filter(|element| !element.has_attribute("lang")).collect();
        held.iter().for_each(|element| _ = element.set_attribute("lang", &language));
        Self(held)
    }
}

impl Drop for Foothold {
    fn drop(&mut self) {
        self.0.iter().for_each(|element| _ = element.remove_attribute("lang"));
    }
}
