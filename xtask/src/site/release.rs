//! The files that a running page fetches: the workers and the articles.
//!
//! Trunk puts no hash in a worker's name. They go in a folder that has one, so that a page never
//! meets another release's.

use super::article;
use super::folder::{Folder, short_hash};
use anyhow::Result;
use std::fs;
use tretre::i18n::Language;
use tretre::route::Page;

/// As `public/index.html` names them.
const WORKERS: [&str; 3] = ["engine", "reader", "scanner"];

/// Gives the folder's path, with its trailing slash.
pub fn write(site: Folder<'_>) -> Result<String> {
    let mut files = Vec::new();
    let modules =
        WORKERS.into_iter().flat_map(|name| [format!("{name}.js"), format!("{name}_bg.wasm")]);
    for path in modules.chain(["worker.js".to_owned()]) {
        let built = site.0.join(&path);
        files.push((path, fs::read(&built)?));
        fs::remove_file(built)?;
    }
    for language in Language::ALL {
        for page in Page::all() {
            files.extend(
                page.article_path(language).zip(article::html(page, language)?.map(Vec::from)),
            );
        }
    }
    let contents: Vec<&[u8]> = files.iter().map(|(_, content)| content.as_slice()).collect();
    let folder = format!("release-{}/", short_hash(&contents.concat()));
    files.iter().try_for_each(|(path, content)| site.put(&format!("{folder}{path}"), content))?;
    Ok(folder)
}
