//! The files that the pages load.

use super::bundle;
use super::folder::{Folder, short_hash};
use super::modules::Modules;
use super::wasm::Profile;
use anyhow::Result;
use std::fs;
use std::path::Path;
use tretre::i18n::Language;
use tretre::i18n::tables::{self, Volume};

pub struct Assets {
    pub style: String,
    /// That of the modules which are fetched later.
    pub more_style: String,
    /// The script itself, which each page has inline so that it can start the downloads at once.
    pub loader: String,
    pub modules: Modules,
    /// Each volume of messages, and the name of its file in every language's folder.
    pub words: Vec<(&'static str, String)>,
}

impl Assets {
    pub fn write(site: Folder<'_>, profile: Profile) -> Result<Self> {
        let mut words = Vec::new();
        for volume in Volume::ALL {
            let files = Language::ALL.map(|language| tables::file(language, volume));
            let name = format!("{}-{}.txt", volume.name(), short_hash(files.concat().as_bytes()));
            for (language, file) in Language::ALL.into_iter().zip(&files) {
                site.put(&format!("{}/{name}", language.code()), file)?;
            }
            words.push((volume.name(), name));
        }
        for icon in Folder(Path::new("public/icons")).files()? {
            site.put(&format!("icons/{icon}"), fs::read(format!("public/icons/{icon}"))?)?;
        }
        Ok(Self {
            style: site.put_hashed("style", "css", bundle::style("app")?)?,
            more_style: site.put_hashed("style-more", "css", bundle::style("more")?)?,
            loader: bundle::for_any_browser("public/boot.js")?,
            modules: Modules::build(site, profile)?,
            words,
        })
    }
}
