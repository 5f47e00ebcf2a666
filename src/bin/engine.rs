//! The Web Worker that does the slow work. Its loader, `public/worker.js`, calls `answer`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn answer(name: &str, request: &[u8], text: Option<String>) -> Result<Vec<u8>, JsError> {
    Ok(tretre::work::answer(name, request, text)?)
}

fn main() {}
