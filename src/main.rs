// The browser starts the app itself, which spares the download Rust's start-up code.
#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    tretre::ui::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Tre×Tre runs in a browser. Start it with `cargo xtask serve`.");
    std::process::ExitCode::FAILURE
}
