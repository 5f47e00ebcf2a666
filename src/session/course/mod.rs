//! The course, from the rules to forcing nets: its lessons, their practice, and the way through.
//!
//! Working out an [`Example`] or a [`Search`] can be slow, and is left to a worker.

mod basics;
mod board;
mod example;
mod lesson;
mod pager;
mod picture;
mod practice;
mod progress;
mod response;
mod search;
mod shipped;

pub use example::Example;
pub use lesson::Lesson;
pub use pager::Pager;
pub use picture::Picture;
pub use practice::{Action, Practice};
pub use progress::{GOAL, Progress, Reason, Suggestion};
pub use response::{Response, Slip, Task};
pub use search::{Answer, Search};
