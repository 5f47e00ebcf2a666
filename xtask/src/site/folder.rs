//! The folder that the site is written to.

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use std::fs;
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Folder<'a>(pub &'a Path);

impl Folder<'_> {
    pub fn put(self, path: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let file = self.0.join(path);
        fs::create_dir_all(file.parent().unwrap_or(self.0))?;
        fs::write(&file, content).with_context(|| format!("cannot write {}", file.display()))
    }

    /// The path of every file in it.
    pub fn files(self) -> Result<Vec<String>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(self.0)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.file_type()?.is_dir() {
                files.extend(
                    Folder(&entry.path()).files()?.iter().map(|file| format!("{name}/{file}")),
                );
            } else {
                files.push(name);
            }
        }
        files.sort();
        Ok(files)
    }
}

pub fn short_hash(content: &[u8]) -> String {
    Sha256::digest(content)[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A hash as `integrity` and a Content-Security-Policy write it.
pub fn integrity(content: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content)))
}
