//! The place in the document for what is printed.

use crate::ui::shell::lasting;
use leptos::html::Div;
use leptos::mount::mount_to;
use leptos::prelude::*;
use std::any::Any;

#[derive(Clone, Copy)]
struct Tray(NodeRef<Div>);

fn use_tray() -> Tray {
    lasting(|| Tray(NodeRef::new()))
}

/// It stands beside the page, which the style sheet hides when it holds any sheets.
#[component]
pub fn Printout() -> impl IntoView {
    view! { <div class="printout" node_ref=use_tray().0></div> }
}

/// The sheets stay until the calling component ends, since phones print asynchronously.
#[derive(Clone, Copy)]
pub struct Printer {
    tray: Tray,
    mounted: StoredValue<Option<Box<dyn Any>>, LocalStorage>,
}

impl Default for Printer {
    fn default() -> Self {
        Self { tray: use_tray(), mounted: StoredValue::new_local(None) }
    }
}

impl Printer {
    /// Safari prints only during the player's click, so the sheets are mounted at once and not by
    /// an effect.
    pub fn print<V: IntoView + 'static>(self, sheets: impl FnOnce() -> V + 'static) {
        let Some(tray) = self.tray.0.get_untracked() else { return };
        self.mounted.set_value(Some(Box::new(mount_to(tray.into(), sheets))));
        _ = window().print();
    }
}
