//! The app's page.

#[cfg(target_arch = "wasm32")]
fn main() {
    wasm_bindgen_futures::spawn_local(tretre::ui::start());
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Tre×Tre runs in a browser. Start it with `cargo xtask serve`.");
    std::process::ExitCode::FAILURE
}
