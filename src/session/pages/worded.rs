//! A page as the player gets it.

use super::drawing::Drawing;
use crate::session::settings::Language;
use serde::{Deserialize, Serialize};

/// A [`Page`](super::Page) that a worker has put into words. It has them in every language, so
/// changing the language needs no new request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordedPage {
    /// In the order of [`Language::ALL`].
    pub texts: [String; Language::ALL.len()],
    pub drawing: Drawing,
    /// Whether the text names a row or a column, so that the board should number them.
    pub cites_lines: bool,
}

impl WordedPage {
    pub fn text(&self, language: Language) -> &str {
        &self.texts[language as usize]
    }
}
