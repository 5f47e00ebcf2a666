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
mod searcher;

#[cfg(not(target_arch = "wasm32"))]
pub use figure::GuideFigure;
pub use overview::NextLesson;

use super::shell::{Part, later};

pub const COURSE: Part = later!(learn, overview::Overview);
pub const LESSON: Part = later!(learn, lesson::CurrentLesson);
