//! Installing what the build needs. A tool on the `PATH` is used if its version fits; others go in
//! a cache that outlives the checkout.

use crate::shell::{CARGO_TOOLS, command, finish, output, run, tool_folder};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

pub const TARGET: &str = "wasm32-unknown-unknown";

pub fn install_missing() -> Result<()> {
    let libraries = output(&format!("rustc --print target-libdir --target {TARGET}"));
    if !libraries.is_some_and(|path| Path::new(path.trim()).is_dir()) {
        run(&format!("rustup target add {TARGET}"))?;
    }
    install_node_packages()?;
    let [trunk, bindgen] = CARGO_TOOLS;
    // A ready-made Trunk saves five minutes of compiling.
    if output("micromamba --version").is_some() {
        let create = format!(
            "micromamba create --yes --quiet --channel conda-forge trunk={} --prefix",
            trunk.1
        );
        _ = install(trunk, &create);
    }
    install(trunk, &format!("cargo install trunk@{} --locked --debug --root", trunk.1))?;
    install(
        bindgen,
        &format!("cargo install wasm-bindgen-cli@{} --bin wasm-bindgen --debug --root", bindgen.1),
    )
}

/// `installer` takes the tool's folder as its last argument.
fn install((tool, version): (&str, &str), installer: &str) -> Result<()> {
    let found = output(&format!("{tool} --version")).unwrap_or_default();
    if found.split_whitespace().any(|word| word == version) {
        return Ok(());
    }
    println!("Installing {tool} {version}, which is needed only once.");
    finish(
        command(installer)
            .arg(tool_folder((tool, version)))
            .env("CARGO_PROFILE_DEV_DEBUG", "false"),
    )
}

/// They bring `wasm-opt`, Lightning CSS, the linters and the browser tests' driver.
fn install_node_packages() -> Result<()> {
    const INSTALLED: &str = "node_modules/.installed-lock.json";
    let wanted = fs::read("package-lock.json")?;
    if fs::read(INSTALLED).ok().as_ref() != Some(&wanted) {
        run("npm ci --no-audit --no-fund").context("the build needs Node.js 20 or later")?;
        fs::write(INSTALLED, wanted)?;
    }
    Ok(())
}
