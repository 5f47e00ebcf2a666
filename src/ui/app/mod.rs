//! Builds the contexts and the routes, and starts the app. No other part of `ui` imports this.

mod frame;
mod head;
mod page_events;
#[cfg(not(target_arch = "wasm32"))]
pub mod prerender;
mod root;
mod start;

pub use start::start;
