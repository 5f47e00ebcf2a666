//! The guides and the lessons' prose. They are not in the app at all: it lifts them out of the
//! pre-rendered pages, which the service worker keeps for offline use.

use super::lasting::lasting;
use super::locale::{t, use_locale};
use super::task::Task;
use crate::i18n::{Language, Text};
use crate::platform::files;
use crate::route::Page;
use crate::ui::widgets::Button;
use leptos::html;
use leptos::prelude::*;
use web_sys::{Document, DomParser, Element, SupportedType};

const PROSE_ID: &str = "prose";

/// The article of the page that is being pre-rendered, as HTML.
#[derive(Clone)]
pub struct Prose(pub String);

#[derive(Clone, Copy)]
struct Articles(StoredValue<Vec<(Page, Language, Element)>, LocalStorage>);

impl Articles {
    fn find(self, page: Page, language: Language) -> Option<Element> {
        let known = self.0.read_value();
        known.iter().find(|it| (it.0, it.1) == (page, language)).map(|(.., prose)| prose.clone())
    }

    /// Keeps the article of a pre-rendered page, if it is the one wanted.
    fn keep(self, page: Page, language: Language, source: &Document) -> Option<Element> {
        let prose = source.get_element_by_id(PROSE_ID)?;
        (prose.get_attribute("data-of")? == page.path(language)).then_some(())?;
        self.0.write_value().push((page, language, prose.clone()));
        Some(prose)
    }

    async fn get(self, page: Page, language: Language) -> Option<Element> {
        if let Some(prose) =
            self.find(page, language).or_else(|| self.keep(page, language, &document()))
        {
            return Some(prose);
        }
        let html = files::fetch_text(&page.path(language)).await.ok()?;
        let source =
            DomParser::new().ok()?.parse_from_string(&html, SupportedType::TextHtml).ok()?;
        self.keep(page, language, &source)
    }
}

/// A page's article. In another language, it stays as it is until the new one has arrived.
#[component]
pub fn Article(page: Page) -> impl IntoView {
    let (locale, articles) =
        (use_locale(), lasting(|| Articles(StoredValue::new_local(Vec::new()))));
    let (article, fetching) = (NodeRef::<html::Article>::new(), Task::default());
    let has_failed = RwSignal::new(false);
    let fetch = move |language: Language| {
        fetching.start(async move {
            let prose = articles.get(page, language).await;
            has_failed.set(prose.is_none());
            if let Some((article, Ok(prose))) =
                article.get_untracked().zip(prose.map(|it| it.clone_node_with_deep(true)))
            {
                article.replace_children_with_node_1(&prose);
            }
        });
    };
    Effect::new(move || fetch(locale.get()));
    let prerendered = use_context().map(|Prose(html)| {
        let language = locale.now();
        view! { <div id=PROSE_ID lang=language.code() data-of=page.path(language) inner_html=html></div> }
    });
    view! {
        <Show when=move || has_failed.get()>
            <div class="notice">
                <p>{t(Text::ArticleFailed)}</p>
                <Button label=t(Text::TryAgain) on_press=move || fetch(locale.now()) />
            </div>
        </Show>
        <article node_ref=article>{prerendered}</article>
    }
}
