//! The contexts that every page needs.

use crate::i18n::Language;
use crate::save::Storage;
use crate::ui::shell::{AppOwner, Place, Store};
use leptos::prelude::*;
use leptos_router::components::Router;

#[component]
pub fn Root(
    /// The path that the site is hosted under.
    base: String,
    /// That of the first page.
    language: Language,
    storage: Storage,
    children: Children,
) -> impl IntoView {
    provide_context(AppOwner(Owner::current().unwrap_or_default()));
    Store::provide(storage);
    let path = base.clone();
    view! {
        <Router base>
            {
                Place::provide(path, language);
                children()
            }
        </Router>
    }
}
