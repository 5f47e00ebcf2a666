//! The worker that finds the puzzles in a text.

use crate::engine::sudoku::reader::{MAX_BYTES, Refusal};
use crate::i18n::{Text, import};
use crate::platform::text_source::TextSource;
use crate::session::listing::Listing;
use crate::ui::shell::{Worker, lasting};
use crate::work::reading::ReadText;

#[derive(Clone, Copy)]
pub struct TextReader(Worker);

pub fn use_reader() -> TextReader {
    lasting(|| TextReader(Worker::new("reader")))
}

impl TextReader {
    pub async fn warm_up(self) {
        self.0.warm_up().await;
    }

    /// Lists the findings around `index`. The error is what to tell the player.
    pub async fn list(self, text: &TextSource, index: usize) -> Result<Listing, Text> {
        if text.least_size() > MAX_BYTES {
            return Err(import::refusal(Refusal::TooLarge));
        }
        let reply = self.0.ask_about(ReadText::around(index), Some(text)).await;
        reply.map_err(|_| Text::WorkFailed)?.map_err(import::refusal)
    }
}
