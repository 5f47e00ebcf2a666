//! Writes the list of the release's files into the service worker.

use super::folder::{Folder, integrity, short_hash};
use anyhow::{Result, ensure};
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;

const PLACEHOLDER: &str = r#"{ version: "filled in by the build", files: {} }"#;

pub fn script(site: Folder<'_>) -> Result<String> {
    let source = fs::read_to_string("public/sw.js")?;
    ensure!(source.contains(PLACEHOLDER), "public/sw.js has lost its placeholder");
    let mut files = BTreeMap::new();
    for path in site.files()? {
        // A page is listed under its folder, since many hosts redirect `index.html` there.
        files.insert(path.replace("index.html", ""), integrity(&fs::read(site.0.join(&path))?));
    }
    let version = short_hash(format!("{source}{files:?}").as_bytes());
    Ok(source.replace(PLACEHOLDER, &json!({ "version": version, "files": files }).to_string()))
}
