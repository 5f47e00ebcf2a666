//! Pages, and which of them is open.

use crate::session::pages::{Drawing, WordedPage};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pager {
    pages: Vec<WordedPage>,
    index: usize,
}

impl Pager {
    pub fn new(pages: Vec<WordedPage>) -> Self {
        Self { pages, index: 0 }
    }

    pub fn pages(&self) -> &[WordedPage] {
        &self.pages
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn page(&self) -> Option<&WordedPage> {
        self.pages.get(self.index)
    }

    pub fn drawing(&self) -> Drawing {
        self.page().map(|page| page.drawing.clone()).unwrap_or_default()
    }

    pub fn is_at_start(&self) -> bool {
        self.index == 0
    }

    pub fn is_at_end(&self) -> bool {
        self.index + 1 >= self.pages.len()
    }

    /// Turns this many pages forward or back, as far as there are any.
    pub fn turn(&mut self, pages: isize) {
        let last = self.pages.len().saturating_sub(1);
        self.index = self.index.saturating_add_signed(pages).min(last);
    }
}
