//! Turns what Trunk has built into the finished site: a real file for every page, from the same
//! strings as the app, and everything that a browser needs to install it.

mod article;
mod assets;
mod bindings;
mod body;
mod head;
mod manifest;
mod not_found;
mod stand_ins;
mod worker;

use anyhow::{Context, Result};
use assets::Assets;
use std::fs;
use std::path::Path;
use tretre::i18n::Language;
use tretre::route::Page;

/// Holds the site's public address, if the build is to know it.
pub const ADDRESS_VARIABLE: &str = "TRETRE_SITE_URL";

pub struct Site {
    assets: Assets,
    /// With a trailing slash.
    address: Option<String>,
}

pub fn write(folder: &Path) -> Result<()> {
    let address = std::env::var(ADDRESS_VARIABLE)
        .ok()
        .map(|address| escaped(address.trim_end_matches('/')) + "/");
    let site = Site { assets: Assets::write(folder)?, address };
    for language in Language::ALL {
        for page in Page::all() {
            let path = page.path(language);
            put(folder, &format!("{path}index.html"), &site.document(page, language, &path)?)?;
        }
        put(folder, &manifest::path(language), &manifest::json(language))?;
    }
    put(folder, "index.html", &site.document(Page::Home, Language::English, "")?)?;
    put(folder, "404.html", &not_found::html(site.address.as_deref())?)?;
    put(folder, "LICENSE.txt", &fs::read_to_string("LICENSE")?)?;
    if let Some(address) = &site.address {
        put(folder, "sitemap.xml", &sitemap(address))?;
    }
    put(folder, "sw.js", &worker::script(folder)?)
}

impl Site {
    /// The file at `path`. The one at the root only passes the visitor on to their language.
    fn document(&self, page: Page, language: Language, path: &str) -> Result<String> {
        let role = if path.is_empty() { " data-choose-language" } else { "" };
        let (head, body) = (head::html(self, page, language, path), body::html(page, language)?);
        let code = language.code();
        Ok(format!(
            "<!doctype html>\n<html lang=\"{code}\"{role}>\n<head>\n{head}</head>\n<body>\n{body}</body>\n</html>\n"
        ))
    }
}

fn sitemap(address: &str) -> String {
    let paths = Language::ALL
        .into_iter()
        .flat_map(|language| Page::all().map(move |page| page.path(language)));
    let urls: String =
        paths.map(|path| format!("<url><loc>{address}{path}</loc></url>\n")).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{urls}</urlset>\n"
    )
}

fn put(folder: &Path, path: &str, content: &str) -> Result<()> {
    let file = folder.join(path);
    fs::create_dir_all(file.parent().unwrap_or(folder))?;
    fs::write(&file, content).with_context(|| format!("cannot write {}", file.display()))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
