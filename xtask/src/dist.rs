//! Building the site, and packing it.

use crate::shell::{command, finish};
use crate::site::{self, Profile};
use crate::tools;
use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use std::env;
use std::fs::{self, File};
use std::path::Path;

pub fn run(site_address: Option<&str>) -> Result<()> {
    build(Path::new("dist"), Profile::Release, site_address)?;
    pack()
}

/// Makes an archive of `dist/`.
pub fn pack() -> Result<()> {
    let name = concat!("tretre-", env!("CARGO_PKG_VERSION"));
    let path = format!("target/{name}.tar.gz");
    fs::create_dir_all("target")?;
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.append_dir_all(name, "dist")?;
    archive.into_inner()?.finish()?;
    println!("The site is in dist/, and packed in {path}");
    Ok(())
}

/// Replaces `folder` with the site.
pub fn build(folder: &Path, profile: Profile, site_address: Option<&str>) -> Result<()> {
    if let Some(address) = site_address {
        let is_absolute = address.starts_with("https://") || address.starts_with("http://");
        ensure!(
            is_absolute,
            "the site's address must start with https://, which `{address}` does not"
        );
    }
    tools::install_missing()?;
    finish(&mut command("cargo fetch --locked"))?;
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    site::write(folder, profile, site_address)
}

/// Trunk's hook. Trunk cannot split a wasm module, so it leaves the whole build to this.
pub fn build_for_trunk() -> Result<()> {
    let folder = env::var("TRUNK_STAGING_DIR").context("only Trunk runs `hook`")?;
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let profile = if is_release { Profile::Release } else { Profile::Development };
    build(Path::new(&folder), profile, env::var("TRETRE_SITE_URL").ok().as_deref())
}
