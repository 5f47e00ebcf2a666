//! Having a text read by the reader's worker.

use crate::engine::sudoku::reader::{MAX_BYTES, Refusal};
use crate::i18n::{Text, import};
use crate::platform::text_source::TextSource;
use crate::session::listing::Listing;
use crate::ui::shell::Worker;
use crate::work::reading::ReadText;

/// Lists the findings around `index`. The error is what to tell the player.
pub async fn list(reader: Worker, text: &TextSource, index: usize) -> Result<Listing, Text> {
    if text.least_size() > MAX_BYTES {
        return Err(import::refusal(Refusal::TooLarge));
    }
    reader.ask_about(ReadText::around(index), Some(text)).await?.map_err(import::refusal)
}
