//! Building the site, and packing it.

use crate::shell::{command, finish};
use crate::{site, tools};
use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use std::fs::File;

pub fn run(site_address: Option<&str>) -> Result<()> {
    build(site_address)?;
    let name = concat!("tretre-", env!("CARGO_PKG_VERSION"));
    let path = format!("target/{name}.tar.gz");
    std::fs::create_dir_all("target")?;
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.append_dir_all(name, "dist")?;
    archive.into_inner()?.finish()?;
    println!("The site is in dist/, and packed in {path}");
    Ok(())
}

pub fn build(site_address: Option<&str>) -> Result<()> {
    let mut trunk = command("trunk build --release");
    if let Some(address) = site_address {
        let is_absolute = address.starts_with("https://") || address.starts_with("http://");
        ensure!(
            is_absolute,
            "the site's address must start with https://, which `{address}` does not"
        );
        trunk.env(site::ADDRESS_VARIABLE, address);
    }
    tools::install_missing()?;
    // Trunk is kept offline so that it uses our tools and downloads none, and that holds for cargo too.
    finish(&mut command("cargo fetch --locked"))?;
    // Trunk reads NO_COLOR as its own flag, and rejects the customary value 1.
    finish(trunk.arg("--offline").env_remove("NO_COLOR"))
}
