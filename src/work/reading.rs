//! Finding the puzzles in a text. It has a worker of its own, since the unpackers are large.

use super::job::Job;
use crate::engine::sudoku::reader::{Refusal, find};
use crate::session::listing::Listing;
use serde::{Deserialize, Serialize};

/// Lists the part of a text's findings that has the one with this index.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ReadText {
    around: usize,
    text: String,
}

impl ReadText {
    pub fn around(index: usize) -> Self {
        Self { around: index, text: String::new() }
    }
}

impl Job for ReadText {
    const NAME: &'static str = "read";

    type Reply = Result<Listing, Refusal>;

    fn run(self) -> Self::Reply {
        Ok(Listing::of(&find(&self.text)?, self.around))
    }

    fn attach(&mut self, text: String) {
        self.text = text;
    }
}
