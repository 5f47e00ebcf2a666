//! Installing what the build needs. A tool on the `PATH` is used if its version fits; others go in
//! a cache that outlives the checkout.

use crate::paths::{TRUNK, home_of};
use crate::shell::{command, finish, output, run};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

pub const TARGET: &str = "wasm32-unknown-unknown";

pub fn install_missing() -> Result<()> {
    let libraries = output(&format!("rustc --print target-libdir --target {TARGET}"));
    if !libraries.is_some_and(|path| Path::new(path.trim()).is_dir()) {
        run(&format!("rustup target add {TARGET}"))?;
    }
    install_node_packages()
}

fn has(tool: &str, version: &str) -> bool {
    output(&format!("{tool} --version"))
        .is_some_and(|text| text.split_whitespace().any(|word| word == version))
}

/// Whether Trunk is here, or could be had ready-made. Only its own test needs it, and compiling it
/// takes minutes and fails with some C compilers.
pub fn find_trunk() -> bool {
    let install =
        format!("micromamba create --yes --quiet --channel conda-forge trunk={TRUNK} --prefix");
    has("trunk", TRUNK)
        || output("micromamba --version").is_some()
            && finish(command(&install).arg(home_of("trunk", TRUNK))).is_ok()
}

/// They bring `wasm-opt`, the bundlers, the linters and the browser tests' driver.
fn install_node_packages() -> Result<()> {
    const INSTALLED: &str = "node_modules/.installed-lock.json";
    let wanted = fs::read("package-lock.json")?;
    if fs::read(INSTALLED).ok().as_ref() != Some(&wanted) {
        run("npm ci --no-audit --no-fund").context("the build needs Node.js 20 or later")?;
        fs::write(INSTALLED, wanted)?;
    }
    Ok(())
}
