//! The front page: today's puzzles, whatever is in progress, and the ways on.

mod page;
mod today;
mod waiting;

use super::shell::{Part, later};

/// It also stands in for a page that does not exist.
pub const PAGE: Part = later!(home, page::Home);
