//! Between the address bar and [`Page`]. Every link is built here.

use super::app::{App, use_app};
use super::widgets::{Words, effect, handler, live, text};
use super::words;
use crate::i18n::{Language, Text, tables};
use crate::platform::{dom, tasks, updates};
use crate::route::Page;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use leptos_router::location::{BrowserUrl, LocationProvider};

/// The site's address, with its trailing slash. Each pre-rendered page has a relative `<base>`.
pub fn site_address() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

/// The path that the site is hosted under, without its trailing slash.
pub fn base_path() -> String {
    let path =
        web_sys::Url::new(&site_address()).map(|address| address.pathname()).unwrap_or_default();
    path.trim_end_matches('/').to_owned()
}

/// The language of the pre-rendered page.
pub fn first_language() -> Language {
    let code = document().document_element().and_then(|root| root.get_attribute("lang"));
    code.and_then(|code| Language::from_code(&code)).unwrap_or_default()
}

/// The page and language in the address bar. The language stays as it was while the path has
/// none, or names one whose words are still on their way.
pub fn use_place() -> Memo<(Page, Language)> {
    let path = use_location().pathname;
    let (depth, first) = (base_path().matches('/').count(), first_language());
    let addressed =
        move || Page::at(path.get().splitn(depth + 2, '/').nth(depth + 1).unwrap_or_default());
    let has_arrived = RwSignal::new(false);
    effect(move || {
        if let (_, Some(language)) = addressed()
            && !tables::is_installed(language)
        {
            // If they cannot be had, the pre-rendered page at the new address can say so.
            let go_on =
                move |has_words| if has_words { has_arrived.set(true) } else { updates::reload() };
            words::load(language, Box::new(go_on));
        }
    });
    Memo::new(move |last: Option<&(Page, Language)>| {
        has_arrived.track();
        let (page, language) = addressed();
        let language = language.filter(|&language| tables::is_installed(language));
        (page, language.or(last.map(|&(_, language)| language)).unwrap_or(first))
    })
}

/// Finishes each navigation: lets the router update the address bar, and moves the focus.
pub fn follow_navigation(app: App) {
    // `<Routes>` would do the first, but a typed `match` on `Page` is far smaller.
    let (router, location) = (use_context::<BrowserUrl>(), use_location());
    let mut last_page = app.page_now();
    effect(move || {
        location.pathname.track();
        if let Some(router) = &router {
            router.ready_to_complete();
        }
        if std::mem::replace(&mut last_page, app.page_now()) != last_page {
            app.close_dialog();
            app.announcer.settle(false);
            let wants_practice = location.hash.get_untracked() == "#practice";
            tasks::after_render(move || {
                _ = wants_practice && dom::focus("#practice") || dom::focus("h1")
            });
        }
    });
}

pub fn go_to(page: Page, app: App) {
    dom::follow_link(&page.path(app.language_now()), None);
}

/// Takes the query out of the address bar, once it no longer describes what is on the page.
pub fn drop_query() {
    let location = window().location();
    if let (Ok(history), Ok(path), Ok(query)) =
        (window().history(), location.pathname(), location.search())
        && !query.is_empty()
    {
        _ = history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(&path));
    }
}

#[component]
pub fn Link(
    to: Page,
    #[prop(into)] label: Words,
    #[prop(optional)] class: &'static str,
    /// A place on the page, with its `#`.
    #[prop(optional)]
    part: &'static str,
) -> impl IntoView {
    let app = use_app();
    let is_current = live(move || (app.page() == to).then_some("page"));
    view! {
        <a class=class href=live(move || to.path(app.language()) + part) aria-current=is_current>
            {text(label)}
        </a>
    }
}

#[component]
pub fn Languages() -> impl IntoView {
    let app = use_app();
    let link = |language: Language| {
        let remember =
            handler(move |_| app.change_settings(&|settings| settings.language = Some(language)));
        view! {
            <a
                href=live(move || app.page().path(language))
                lang=language.code()
                data-noscroll=""
                aria-current=live(move || (app.language() == language).then_some("true"))
                on:click=remember
            >
                {language.own_name()}
            </a>
        }
        .into_any()
    };
    view! {
        <div class="languages" role="group" aria-label=text(Text::Language)>
            {Vec::from(Language::ALL.map(link))}
        </div>
    }
}
