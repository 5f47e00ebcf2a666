//! The guides and the lessons' prose. Each is a file of HTML that the build writes.

use super::locale::{t, use_locale};
use super::notices::use_notices;
use crate::i18n::{Language, Text};
use crate::platform::files::{self, FileError};
use crate::platform::page::release_file;
use crate::route::Page;
use crate::ui::widgets::Button;
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub struct LoadedArticle {
    pub page: Page,
    pub language: Language,
    pub html: String,
}

impl LoadedArticle {
    pub async fn fetch(page: Page, language: Language) -> Result<Self, FileError> {
        let path = page.article_path(language).ok_or(FileError::Missing)?;
        Ok(Self { page, language, html: files::fetch_text(&release_file(&path)).await? })
    }
}

/// A page's article. In another language, it stays as it is until the new one has arrived.
#[component]
pub fn Article(page: Page) -> impl IntoView {
    let (locale, notices) = (use_locale(), use_notices());
    let first = use_context::<Option<LoadedArticle>>().flatten().filter(|it| it.page == page);
    let first = StoredValue::new(first);
    let fetched = LocalResource::new(move || {
        let language = locale.get();
        async move {
            let article = match first.try_get_value().flatten().filter(|it| it.language == language)
            {
                Some(article) => Ok(article),
                None => LoadedArticle::fetch(page, language).await,
            };
            if article == Err(FileError::Missing) {
                notices.offer_reload();
            }
            article
        }
    });
    let shown = Memo::new(move |shown| match fetched.get() {
        Some(Ok(article)) => Some(article),
        _ => shown.cloned().unwrap_or_else(|| first.get_value()),
    });
    let prose = |LoadedArticle { language, html, .. }| view! { <div lang=language.code() inner_html=html></div> };
    view! {
        <Show when=move || fetched.get() == Some(Err(FileError::Unreadable))>
            <div class="notice">
                <p>{t(Text::ArticleFailed)}</p>
                <Button label=t(Text::TryAgain) on_press=move || fetched.refetch() />
            </div>
        </Show>
        <article>{move || shown.get().map(prose)}</article>
    }
}
