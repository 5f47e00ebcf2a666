//! Links to the site's own pages.

use super::locale::{t, use_locale};
use super::notices::use_notices;
use super::place::use_place;
use super::preferences::use_preferences;
use super::task::Task;
use crate::i18n::{Language, Text};
use crate::route::Page;
use leptos::ev::MouseEvent;
use leptos::prelude::*;

#[component]
pub fn Link(
    to: Page,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] class: Option<&'static str>,
    /// What follows the path: a query, or a place on the page with its `#`.
    #[prop(optional, into)]
    part: String,
) -> impl IntoView {
    let (place, locale) = (use_place(), use_locale());
    view! {
        <a
            class=class
            href=move || to.path(locale.get()) + &part
            aria-current=move || (place.page() == to).then_some("page")
        >
            {label}
        </a>
    }
}

#[component]
pub fn Languages() -> impl IntoView {
    let (place, locale, preferences) = (use_place(), use_locale(), use_preferences());
    let switching = Task::default();
    let link = |language: Language| {
        let switch = move |event: MouseEvent| {
            // With a modifier, the browser opens the link elsewhere.
            if event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key() {
                return;
            }
            event.prevent_default();
            switching.start(async move {
                match place.switch_to(language).await {
                    Ok(()) => preferences.change(|settings| settings.language = Some(language)),
                    Err(_) => use_notices().show(Text::LanguageFailed),
                }
            });
        };
        view! {
            <a
                href=move || place.page().path(language)
                lang=language.code()
                aria-current=move || (locale.get() == language).then_some("true")
                on:click=switch
            >
                {language.own_name()}
            </a>
        }
    };
    view! {
        <div class="languages" role="group" aria-label=t(Text::Language)>
            {Language::ALL.into_iter().map(link).collect_view()}
        </div>
    }
}
