//! Writes the list of the release's files into the service worker.

use super::assets::{integrity, short_hash};
use anyhow::{Result, ensure};
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const PLACEHOLDER: &str = r#"{ version: "filled in by the build", files: {} }"#;

pub fn script(site: &Path) -> Result<String> {
    let source = fs::read_to_string("public/sw.js")?;
    ensure!(source.contains(PLACEHOLDER), "public/sw.js has lost its placeholder");
    let mut files = BTreeMap::new();
    hash_files(site, "", &mut files)?;
    let version = short_hash(format!("{source}{files:?}").as_bytes());
    Ok(source.replace(PLACEHOLDER, &json!({ "version": version, "files": files }).to_string()))
}

/// A page is listed under its folder, since many hosts redirect `index.html` there.
fn hash_files(folder: &Path, prefix: &str, files: &mut BTreeMap<String, String>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            hash_files(&entry.path(), &format!("{prefix}{name}/"), files)?;
        } else {
            files.insert(
                format!("{prefix}{}", name.replace("index.html", "")),
                integrity(&fs::read(entry.path())?),
            );
        }
    }
    Ok(())
}
