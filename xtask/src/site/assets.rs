//! The files that every page loads. Each has its content's hash in its name, so that a cached
//! page never meets another release's.

use super::bindings::flatten_hashes;
use crate::shell;
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Stdio;
use tretre::i18n::{Language, tables};

const STYLE_SHEETS: [&str; 8] =
    ["tokens", "base", "controls", "pages", "sudoku-board", "sudoku", "tic-tac-toe", "print"];

pub struct Assets {
    pub style: String,
    pub loader: String,
    /// What wasm-bindgen writes to connect the wasm with the browser.
    pub glue: String,
    pub wasm: String,
    /// The name of the file of messages in each language's folder.
    pub words: String,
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
        let files = Language::ALL.map(tables::file);
        let words = format!("words-{}.txt", short_hash(files.concat().as_bytes()));
        for (language, file) in Language::ALL.into_iter().zip(&files) {
            super::put(folder, &format!("{}/{words}", language.code()), file)?;
        }
        let (script, binary) = (folder.join(built(".js")?), folder.join(built(".wasm")?));
        let (glue, wasm) = flatten_hashes(&fs::read_to_string(&script)?, fs::read(&binary)?);
        let glue = minified(&glue, "--loader=js --format=esm")?;
        let wasm_name = format!("tretre-{}.wasm", short_hash(&wasm));
        fs::write(folder.join(&wasm_name), wasm)?;
        [script, binary].iter().try_for_each(fs::remove_file)?;
        Ok(Self {
            style: add("style", "css", style(&STYLE_SHEETS)?)?,
            loader: add(
                "boot",
                "js",
                minified(&fs::read_to_string("public/boot.js")?, "--loader=js")?,
            )?,
            glue: add("tretre", "js", glue)?,
            wasm: wasm_name,
            words,
        })
    }
}

/// Style sheets joined into one.
pub fn style(names: &[&str]) -> Result<String> {
    let sheets = names.iter().map(|name| fs::read_to_string(format!("style/{name}.css")));
    minified(&sheets.collect::<Result<String, _>>()?, "--loader=css")
}

fn minified(source: &str, options: &str) -> Result<String> {
    let mut esbuild = shell::command(&format!("esbuild --minify {options}"));
    let mut esbuild = esbuild
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run esbuild: run `npm ci`")?;
    esbuild.stdin.take().context("esbuild has no input")?.write_all(source.as_bytes())?;
    let output = esbuild.wait_with_output()?;
    ensure!(output.status.success(), "esbuild failed");
    Ok(String::from_utf8(output.stdout)?)
}

pub fn short_hash(content: &[u8]) -> String {
    Sha256::digest(content)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A hash as `integrity` and a Content-Security-Policy write it.
pub fn integrity(content: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content)))
}
