//! Taking over from the pre-rendered page.

use super::document::connect_document;
use super::frame::Frame;
use super::root::Root;
use super::routes::ROUTES;
use crate::i18n::Language;
use crate::i18n::tables::{self, Volume, WrongWords};
use crate::platform::storage::BrowserStore;
use crate::platform::{clock, install, page};
use crate::save::Storage;
use crate::ui::shell::{Part, later, spawn, use_offline, use_startup};
use crate::ui::{exchange, home, learn, tictactoe};
use futures::channel::oneshot;
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// What the first page does not need waits this long, so as not to compete with it.
const SETTLED: Duration = Duration::from_millis(300);

const THE_REST: Part<fn()> = later!(extras, see_to_the_rest, fn());

/// Builds the app beside the pre-rendered page, and puts it in that page's place once it is whole.
/// `words` is the file of messages in the page's language.
pub async fn start(words: String) -> Result<(), WrongWords> {
    let language = page::root_attribute("lang")
        .and_then(|code| Language::from_code(&code))
        .unwrap_or_default();
    tables::install(language, Volume::First, words)?;
    page::drop_file_name();
    let storage = Storage::new(BrowserStore::open().await);

    let app: HtmlElement =
        document().create_element("div").expect("a div is an element").unchecked_into();
    let (sender, owner) = oneshot::channel();
    leptos::mount::mount_to(app.clone(), move || {
        _ = sender.send(Owner::current());
        view! { <Root base=page::base_path() language storage><Frame /></Root> }
    })
    .forget();
    // Listeners outside the components can then use the contexts too.
    owner.await.ok().flatten().unwrap_or_default().set();

    connect_document();

    let show = || {
        app.set_id("app");
        _ = document()
            .get_element_by_id("app")
            .map(|prerendered| prerendered.replace_with_with_node_1(&app));
    };
    use_startup().run(show).await;
    spawn(async {
        for wait in std::iter::successors(Some(SETTLED), |wait| wait.checked_mul(2)) {
            clock::sleep(wait).await;
            if let Ok(see_to_the_rest) = THE_REST.load().await {
                return see_to_the_rest();
            }
        }
    });
    Ok(())
}

fn see_to_the_rest() {
    install::persist_once_installed();
    // A part that fails here is fetched again when it is needed, and says so then.
    spawn(async {
        for part in [ROUTES, home::PAGE, tictactoe::PAGE, learn::COURSE] {
            _ = part.load().await;
        }
        _ = exchange::LINK_READER.load().await;
        // Last, because Chromium holds an accepted release back if the old one is asked for a file.
        use_offline().maintain().await;
    });
}
