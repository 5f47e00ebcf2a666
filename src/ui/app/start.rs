//! Starting in a browser, in place of the pre-rendered page.

use super::root::App;
use crate::platform::storage::BrowserStore;
use crate::platform::{clock, page};
use crate::route::Page;
use crate::save::Storage;
use crate::ui::shell::LoadedArticle;
use leptos::prelude::*;
use std::time::Duration;

/// The page's article is fetched first, so that a reader keeps their place in it. Play does not
/// wait longer for that than this.
const ARTICLE_PATIENCE: Duration = Duration::from_millis(500);

pub async fn start() {
    page::drop_file_name();
    let (page, language) = Page::at(&page::path_in_site());
    let article =
        clock::within(ARTICLE_PATIENCE, async { LoadedArticle::fetch(page, language?).await.ok() });
    let (store, article) = futures::future::join(BrowserStore::open(), article).await;
    let (storage, article) = (Storage::new(store), article.flatten());
    mount_to_body(move || view! { <App base=page::base_path() storage article /> });
    page::remove_prerendered();
}
