//! Joining and minifying scripts and style sheets.

use crate::shell::{capture, command};
use anyhow::Result;
use std::ffi::OsStr;
use std::path::Path;

/// The oldest browsers that the app runs in.
const BROWSERS: [(&str, &str); 3] = [("safari", "16.4"), ("chrome", "111"), ("firefox", "121")];

/// A script and all that it imports, as one.
pub fn bundle(entry: impl AsRef<Path>, options: &[impl AsRef<OsStr>]) -> Result<String> {
    let target = BROWSERS.map(|(name, version)| format!("{name}{version}")).join(",");
    let mut esbuild =
        command(&format!("esbuild --bundle --minify --log-level=error --target={target}"));
    capture(esbuild.arg(entry.as_ref()).args(options))
}

/// A script that runs before it is known whether the browser is too old.
pub fn for_any_browser(entry: &str) -> Result<String> {
    bundle(entry, &["--target=es2020", "--format=iife"])
}

/// Lightning CSS, unlike esbuild, rewrites `light-dark()` for the browsers that lack it.
pub fn style(name: &str) -> Result<String> {
    let targets = BROWSERS.map(|(name, version)| format!("{name} >= {version}")).join(",");
    let mut lightning = command(&format!("lightningcss --bundle --minify style/{name}.css"));
    capture(lightning.args(["--targets", &targets]))
}
