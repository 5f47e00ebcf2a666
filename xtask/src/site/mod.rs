//! The finished site: the wasm modules, a real file for every page, from the same components as the
//! app, and everything that a browser needs to install it.

mod article;
mod assets;
mod bundle;
mod compress;
mod document;
mod folder;
mod licences;
mod manifest;
mod modules;
mod not_found;
mod service_worker;
mod streams;
mod wasm;
mod write;

pub use wasm::Profile;
pub use write::write;
