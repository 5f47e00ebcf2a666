//! The files that the pages load.

use super::bundle;
use super::folder::{Folder, short_hash};
use super::modules::Modules;
use super::wasm::Profile;
use anyhow::Result;
use std::fs;
use std::path::Path;
use tretre::i18n::{Language, tables};

pub struct Assets {
    pub style: String,
    /// The script itself, which each page has inline so that it can start the downloads at once.
    pub loader: String,
    pub modules: Modules,
    /// The name of the file of messages in each language's folder.
    pub words: String,
}

impl Assets {
    pub fn write(site: Folder<'_>, profile: Profile) -> Result<Self> {
        let files = Language::ALL.map(tables::file);
        let words = format!("words-{}.txt", short_hash(files.concat().as_bytes()));
        for (language, file) in Language::ALL.into_iter().zip(&files) {
            site.put(&format!("{}/{words}", language.code()), file)?;
        }
        for icon in Folder(Path::new("public/icons")).files()? {
            site.put(&format!("icons/{icon}"), fs::read(format!("public/icons/{icon}"))?)?;
        }
        Ok(Self {
            style: site.put_hashed("style", "css", bundle::style("app")?)?,
            loader: bundle::for_any_browser("public/boot.js")?,
            modules: Modules::build(site, profile)?,
            words,
        })
    }
}
