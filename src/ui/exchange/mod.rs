//! Bringing puzzles in, sharing and printing.

use super::shell::{Dialog, Part, later};
use super::sudoku::{LinkReader, Remark};
use crate::i18n::Text;
use futures::FutureExt;
use leptos::prelude::*;

pub const LINK_READER: Part<LinkReader> =
    later!(exchange, |text| read_link(text).boxed_local(), LinkReader);

/// The dialogs that the menu lists.
pub fn menu() -> Vec<Dialog> {
    Vec::new()
}

async fn read_link(_text: String) -> Result<(), Remark> {
    Err(Remark::plain(Text::BadLink))
}

/// The pages to print. It stands beside the page, which the style sheet hides when it has any.
#[component]
pub fn Printout() -> impl IntoView {
    view! { <div class="printout"></div> }
}
