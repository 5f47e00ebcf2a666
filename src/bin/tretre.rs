//! The app's page. The loader, `public/boot.js`, calls `start`.

#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub async fn start(words: String) -> Result<(), wasm_bindgen::JsError> {
    Ok(tretre::ui::start(words).await?)
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Tre×Tre runs in a browser. Start it with `cargo xtask serve`.");
    std::process::ExitCode::FAILURE
}
