//! The course, from the rules to forcing nets: its lessons, their practice, and the way through.
//!
//! Nothing here searches. What a method finds in a position comes from outside, as the answer to
//! a [`Search`], so that a slow one can run in a worker.

mod basics;
mod board;
mod example;
mod lesson;
mod pager;
mod picture;
mod practice;
mod practised;
mod progress;
mod response;
mod shipped;

pub use example::Example;
pub use lesson::{Lesson, Search};
pub use pager::Pager;
pub use picture::Picture;
pub use practice::{Action, Practice};
pub use practised::Practised;
pub use progress::{GOAL, Progress, Reason, Suggestion};
pub use response::{Response, Slip, Task};
