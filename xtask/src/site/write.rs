//! Writing every file of the site.

use super::assets::Assets;
use super::document::{Site, escaped};
use super::folder::Folder;
use super::wasm::Profile;
use super::{compress, licences, manifest, not_found, service_worker};
use anyhow::Result;
use std::path::Path;
use tretre::i18n::Language;
use tretre::route::{Page, manifest_path};

/// `address` is the site's public address, if the build is to know it.
pub fn write(folder: &Path, profile: Profile, address: Option<&str>) -> Result<()> {
    let folder = Folder(folder);
    let address = address.map(|address| escaped(address.trim_end_matches('/')) + "/");
    let site = Site { assets: Assets::write(folder, profile)?, address };
    for language in Language::ALL {
        for page in Page::all() {
            let path = page.path(language);
            folder.put(&format!("{path}index.html"), site.document(page, language, &path)?)?;
        }
        folder.put(&manifest_path(language), manifest::json(language))?;
    }
    folder.put("index.html", site.document(Page::Home, Language::English, "")?)?;
    folder.put("404.html", not_found::html(site.address.as_deref())?)?;
    folder.put("LICENSE.txt", licences::text()?)?;
    if let Some(address) = &site.address {
        folder.put("sitemap.xml", sitemap(address))?;
    }
    folder.put("sw.js", service_worker::script(folder)?)?;
    // Last, since the offline copy has no use for them.
    if profile == Profile::Release {
        compress::add_copies(folder)?;
    }
    Ok(())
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
