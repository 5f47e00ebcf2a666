//! Joining and minifying scripts and style sheets, with esbuild.

use crate::shell::{capture, command};
use anyhow::Result;
use std::ffi::OsStr;
use std::path::Path;

/// The oldest browsers that the app runs in.
const TARGET: &str = "--target=safari16.4,chrome111,firefox121";

/// A file and all that it imports, as one.
pub fn bundle(entry: impl AsRef<Path>, options: &[impl AsRef<OsStr>]) -> Result<String> {
    let mut esbuild = command(&format!("esbuild --bundle --minify --log-level=error {TARGET}"));
    capture(esbuild.arg(entry.as_ref()).args(options))
}

/// A script that runs before it is known whether the browser is too old.
pub fn for_any_browser(entry: &str) -> Result<String> {
    bundle(entry, &["--target=es2020", "--format=iife"])
}

pub fn style(name: &str) -> Result<String> {
    bundle(format!("style/{name}.css"), &["--charset=utf8"])
}
