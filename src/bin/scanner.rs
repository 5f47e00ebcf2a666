//! The Web Worker that reads pictures. Its loader, `public/worker.js`, calls `answer`.

use tretre::work::{scanning::Scan, serve};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn answer(_name: &str, request: &[u8], text: Option<String>) -> Result<Vec<u8>, JsError> {
    Ok(serve::<Scan>(request, text)?)
}

fn main() {}
