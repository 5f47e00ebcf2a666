//! The course and its lessons.

mod example;
#[cfg(not(target_arch = "wasm32"))]
mod figure;
mod lesson;
mod overview;
mod paging;
mod position;
mod practice;
mod progress;

#[cfg(not(target_arch = "wasm32"))]
pub use figure::GuideFigure;
pub use lesson::CurrentLesson;
pub use overview::{NextLesson, Overview};
pub use progress::provide;
