//! The browser, behind small functions that never throw. Nothing here knows any game.

pub mod clock;
pub mod events;
pub mod files;
pub mod foothold;
pub mod install;
mod journal;
pub mod page;
pub mod pictures;
mod probe;
pub mod sharing;
pub mod storage;
pub mod text_source;
pub mod transfer;
pub mod updates;
pub mod wake_lock;
pub mod worker;

pub use probe::{IN_BROWSER, entropy};
