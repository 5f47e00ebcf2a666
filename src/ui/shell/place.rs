//! Between the address bar and [`Page`].

use super::locale::Locale;
use crate::i18n::Language;
use crate::i18n::tables::{self, Volume};
use crate::platform::files::FileError;
use crate::platform::page;
use crate::route::Page;
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

#[derive(Clone, Copy)]
pub struct Place {
    page: Memo<Page>,
    locale: Locale,
    /// Takes an address relative to the site.
    navigate: StoredValue<Navigate, LocalStorage>,
}

pub fn use_place() -> Place {
    expect_context()
}

impl Place {
    /// Provides itself and the [`Locale`], for a site under the path `base`. The language stays as
    /// it was while the address has none.
    pub fn provide(base: String, first: Language) -> Self {
        let (path, depth) = (use_location().pathname, base.matches('/').count());
        let addressed = Memo::new(move |_| {
            Page::at(path.read().splitn(depth + 2, '/').nth(depth + 1).unwrap_or_default())
        });
        let locale = Locale::new(Memo::new(move |last| {
            let language =
                addressed.get().1.filter(|&language| tables::is_installed(language, Volume::First));
            language.or(last.copied()).unwrap_or(first)
        }));
        // The browser's history can lead to a language whose words were fetched before a reload.
        Effect::new(move || {
            if addressed.get().1.is_some_and(|language| language != locale.get()) {
                page::reload();
            }
        });
        let navigate = use_navigate();
        let navigate: Navigate = Box::new(move |address, options| {
            navigate(&format!("{base}/{address}"), NavigateOptions { resolve: false, ..options });
        });
        let page = Memo::new(move |_| addressed.get().0);
        let place = Self { page, locale, navigate: StoredValue::new_local(navigate) };
        provide_context(locale);
        provide_context(place);
        place
    }

    pub fn page(self) -> Page {
        self.page.get()
    }

    pub fn page_now(self) -> Page {
        self.page.get_untracked()
    }

    /// `query` is empty, or starts with `?`.
    pub fn go_to(self, page: Page, query: &str) {
        self.navigate.read_value()(
            &(page.path(self.locale.now()) + query),
            NavigateOptions::default(),
        );
    }

    /// Gives this page another query, or with `""` none, once the old one no longer describes it.
    pub fn set_query(self, query: &str) {
        let address = self.page_now().path(self.locale.now()) + query;
        let options = NavigateOptions { replace: true, scroll: false, ..Default::default() };
        self.navigate.read_value()(&address, options);
    }

    /// Shows this page in another language. Nothing changes unless its words can be had.
    pub async fn switch_to(self, language: Language) -> Result<(), FileError> {
        self.locale.fetch(language).await?;
        let options = NavigateOptions { scroll: false, ..Default::default() };
        self.navigate.read_value()(&self.page_now().path(language), options);
        Ok(())
    }
}
