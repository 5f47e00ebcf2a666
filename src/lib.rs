//! Tre×Tre: tic-tac-toe and sudoku, in Danish, Swedish and English.
//!
//! [`engine`] is the public API: what is written against it keeps compiling, and the daily puzzles
//! that it makes never change. The other modules serve the app. They are public only for its
//! binaries, its build and its tests, and may change in any release.
//!
//! Everything but `ui` and `platform` is plain Rust, and is tested without a browser.
//! `docs/architecture.md` shows how the parts depend on each other.

pub mod engine;
pub mod i18n;
pub mod route;
pub mod save;
pub mod scan;
pub mod session;
pub mod svg;
pub mod work;

#[cfg(feature = "ui")]
pub mod platform;
#[cfg(feature = "ui")]
pub mod ui;
