//! The guides and the lessons' prose. They are not in the app at all: it lifts them out of the
//! pre-rendered pages, which the service worker keeps for offline use.

use super::app::{App, use_app};
use super::widgets::{Button, effect, live, text};
use crate::i18n::{Language, Text};
use crate::platform::files;
use crate::route::Page;
use leptos::prelude::*;

#[derive(Clone)]
struct Loaded {
    page: Page,
    language: Language,
    html: String,
}

#[derive(Default)]
pub struct Articles {
    /// Latest last.
    loaded: RwSignal<Vec<Loaded>>,
    has_failed: RwSignal<bool>,
}

impl Articles {
    /// Keeps the article in a pre-rendered page, and says if there was one.
    pub fn keep(&self, page: Page, language: Language, page_html: &str) -> bool {
        let article = page_html.split("<!--article-->").nth(1);
        self.loaded.write().extend(article.map(|html| Loaded {
            page,
            language,
            html: html.to_owned(),
        }));
        article.is_some()
    }

    /// The article in `language` or, until that has arrived, in the language it was last seen in.
    fn best(&self, page: Page, language: Language) -> Option<Loaded> {
        let loaded = self.loaded.read();
        loaded
            .iter()
            .filter(|loaded| loaded.page == page)
            .max_by_key(|loaded| loaded.language == language)
            .cloned()
    }

    fn fetch(&'static self, page: Page, language: Language, app: App) {
        self.has_failed.set(false);
        if self
            .loaded
            .read_untracked()
            .iter()
            .any(|loaded| (loaded.page, loaded.language) == (page, language))
        {
            return;
        }
        let arrive = move |html: Option<String>| {
            let has_arrived = html.is_some_and(|html| self.keep(page, language, &html));
            self.has_failed
                .set(!has_arrived && (app.page_now(), app.language_now()) == (page, language));
        };
        files::fetch_text(&page.path(language), Box::new(arrive));
    }
}

#[component]
pub fn Article(page: Page) -> impl IntoView {
    let app = use_app();
    let articles = &app.articles;
    effect(move || {
        if app.page() == page {
            articles.fetch(page, app.language(), app);
        }
    });
    let shown = move || articles.best(page, app.language());
    view! {
        <div class="notice" hidden=live(|| !articles.has_failed.get())>
            <p>{text(Text::ArticleFailed)}</p>
            <Button label=Text::TryAgain on_press=move || articles.fetch(page, app.language_now(), app) />
        </div>
        <article
            lang=live(move || shown().map(|article| article.language.code()))
            inner_html=live(move || shown().map(|article| article.html).unwrap_or_default())
        ></article>
    }
}
