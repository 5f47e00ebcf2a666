//! Tre×Tre: tic-tac-toe and sudoku, in Danish, Swedish and English.
//!
//! Everything but `ui` and `platform` is plain Rust, and is tested without a browser.
//! `docs/architecture.md` shows how the parts depend on each other.

pub mod engine;
pub mod i18n;
pub mod markup;
pub mod route;
pub mod save;
pub mod session;

#[cfg(target_arch = "wasm32")]
mod platform;
#[cfg(target_arch = "wasm32")]
pub mod ui;
