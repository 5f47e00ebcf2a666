//! Builds the contexts and the routes, and starts the app. No other part of `ui` imports this.

mod document;
mod frame;
#[cfg(not(target_arch = "wasm32"))]
pub mod prerender;
mod root;
mod routes;
mod start;

pub use start::start;
