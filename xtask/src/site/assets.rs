//! The files that every page loads. Each has its content's hash in its name, so that a cached
//! page never meets another release's.

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use std::fs;
use std::path::Path;

const STYLE_SHEETS: [&str; 8] =
    ["tokens", "base", "controls", "pages", "sudoku-board", "sudoku", "tic-tac-toe", "print"];

pub struct Assets {
    pub style: String,
    pub loader: String,
    /// What wasm-bindgen writes to connect the wasm with the browser.
    pub glue: String,
    pub wasm: String,
}

impl Assets {
    pub fn write(folder: &Path) -> Result<Self> {
        let built = |extension: &str| {
            let names = fs::read_dir(folder)?
                .filter_map(|entry| entry.ok()?.file_name().into_string().ok());
            let mut names =
                names.filter(|name| name.starts_with("tretre") && name.ends_with(extension));
            names.next().with_context(|| format!("Trunk built no {extension} file"))
        };
        let add = |stem: &str, extension: &str, content: String| {
            let name = format!("{stem}-{}.{extension}", short_hash(content.as_bytes()));
            super::put(folder, &name, &content).map(|()| name)
        };
        Ok(Self {
            style: add("style", "css", style(&STYLE_SHEETS)?)?,
            loader: add("boot", "js", fs::read_to_string("public/boot.js")?)?,
            glue: built(".js")?,
            wasm: built(".wasm")?,
        })
    }
}

/// Style sheets joined into one, without their comments and indentation.
pub fn style(names: &[&str]) -> Result<String> {
    let mut joined = String::new();
    for name in names {
        let sheet = fs::read_to_string(format!("style/{name}.css"))?;
        let rules =
            sheet.split("/*").map(|piece| piece.split_once("*/").map_or(piece, |(_, after)| after));
        joined.extend(rules.flat_map(str::split_whitespace).flat_map(|word| [word, " "]));
    }
    Ok(joined)
}

pub fn short_hash(content: &[u8]) -> String {
    Sha256::digest(content)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A hash as `integrity` and a Content-Security-Policy write it.
pub fn integrity(content: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content)))
}
