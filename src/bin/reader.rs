//! The Web Worker that finds puzzles in text. Its loader, `public/worker.js`, calls `answer`.

use tretre::work::{reading::ReadText, serve};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn answer(_name: &str, request: &[u8], text: Option<String>) -> Result<Vec<u8>, JsError> {
    Ok(serve::<ReadText>(request, text)?)
}

fn main() {}
