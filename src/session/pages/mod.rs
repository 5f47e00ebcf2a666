//! A deduction as pages to walk through, each with one thing to say and a drawing of it.
//!
//! Nothing here searches or knows a language. `i18n::pages` puts a [`Page`] into words.

mod chains;
mod drawing;
mod nets;
mod page;
mod patterns;
mod rectangles;
mod writer;
mod shapes;
mod singles;
mod statement;
mod hint_pages;

pub use drawing::{Drawing, DrawnLink, Ray};
pub use page::Page;
pub use statement::{Causes, Look, Statement};
pub use hint_pages::HintPages;
