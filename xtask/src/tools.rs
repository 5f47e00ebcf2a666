//! Installing what the build needs. A tool on the `PATH` is used if its version fits; others go in
//! a cache that outlives the checkout.

use crate::shell::{command, finish, output, run};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

const TRUNK: &str = "0.21.14";
/// Must be the version of the `wasm-bindgen` crate in `Cargo.toml`.
const WASM_BINDGEN: &str = "0.2.130";
const TARGET: &str = "wasm32-unknown-unknown";

fn home_of(tool: &str, version: &str) -> PathBuf {
    let cache = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")));
    cache.unwrap_or_else(env::temp_dir).join("tretre").join(format!("{tool}-{version}"))
}

pub fn search_path() -> OsString {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let ours = [
        home_of("trunk", TRUNK).join("bin"),
        home_of("wasm-bindgen", WASM_BINDGEN).join("bin"),
        env::current_dir().unwrap_or_default().join("node_modules/.bin"),
    ];
    env::join_paths(ours.into_iter().chain(env::split_paths(&inherited))).unwrap_or(inherited)
}

pub fn install_missing() -> Result<()> {
    let libraries = output(&format!("rustc --print target-libdir --target {TARGET}"));
    if !libraries.is_some_and(|path| Path::new(path.trim()).is_dir()) {
        run(&format!("rustup target add {TARGET}"))?;
    }
    install_node_packages()?;
    if !has("trunk", TRUNK) {
        install_trunk()?;
    }
    if !has("wasm-bindgen", WASM_BINDGEN) {
        eprintln!("Installing wasm-bindgen {WASM_BINDGEN}, once. This takes a minute or two.");
        let install = format!(
            "cargo install wasm-bindgen-cli --version {WASM_BINDGEN} --bin wasm-bindgen --debug --root"
        );
        finish(command(&install).arg(home_of("wasm-bindgen", WASM_BINDGEN)))?;
    }
    Ok(())
}

fn has(tool: &str, version: &str) -> bool {
    output(&format!("{tool} --version"))
        .is_some_and(|text| text.split_whitespace().any(|word| word == version))
}

fn install_trunk() -> Result<()> {
    let home = home_of("trunk", TRUNK);
    let prebuilt =
        format!("micromamba create --yes --quiet --channel conda-forge trunk={TRUNK} --prefix");
    if output("micromamba --version").is_some() && finish(command(&prebuilt).arg(&home)).is_ok() {
        return Ok(());
    }
    eprintln!("Building Trunk {TRUNK}, once. This takes about five minutes.");
    finish(
        command(&format!("cargo install trunk --version {TRUNK} --locked --debug --root"))
            .arg(home),
    )
}

/// They bring `wasm-opt`, the linters and the browser tests' driver.
fn install_node_packages() -> Result<()> {
    const INSTALLED: &str = "node_modules/.installed-lock.json";
    let wanted = fs::read("package-lock.json")?;
    if fs::read(INSTALLED).ok().as_ref() != Some(&wanted) {
        run("npm ci --no-audit --no-fund").context("the build needs Node.js 20 or later")?;
        fs::write(INSTALLED, wanted)?;
    }
    Ok(())
}
