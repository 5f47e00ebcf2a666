//! Building and serving the site with Trunk.

use crate::shell::{command, finish};
use crate::site::ADDRESS_VARIABLE;
use crate::tools;
use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use std::env;
use std::fs::File;
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::Command;

const USUAL_PORT: u16 = 8080;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// Quick to rebuild, and several times the size.
    Development,
    Release,
}

pub fn serve(port: Option<u16>) -> Result<()> {
    let free = |port| TcpListener::bind(("127.0.0.1", port))?.local_addr();
    let port =
        port.map_or_else(|| free(USUAL_PORT).or_else(|_| free(0)).map(|it| it.port()), Ok)?;
    let mut trunk = trunk(&format!("serve --address 127.0.0.1 --port {port}"), Profile::Release)?;
    println!("Building Tre×Tre, which takes some minutes the first time.");
    println!("It will then be at http://127.0.0.1:{port}/ (Ctrl+C stops it)");
    finish(&mut trunk)
}

/// Writes the site to `dist/`. `address` is its public address, if the build is to know it.
pub fn build(profile: Profile, address: Option<&str>) -> Result<()> {
    if let Some(address) = address {
        let is_absolute = address.starts_with("https://") || address.starts_with("http://");
        ensure!(
            is_absolute,
            "the site's address must start with https://, which `{address}` does not"
        );
    }
    finish(trunk("build", profile)?.envs(address.map(|address| (ADDRESS_VARIABLE, address))))
}

/// Builds the site, and makes an archive of it.
pub fn dist(address: Option<&str>) -> Result<()> {
    build(Profile::Release, address)?;
    let name = concat!("tretre-", env!("CARGO_PKG_VERSION"));
    let path = format!("target/{name}.tar.gz");
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.append_dir_all(name, "dist")?;
    archive.into_inner()?.finish()?;
    println!("The site is in dist/, and packed in {path}");
    Ok(())
}

fn trunk(task: &str, profile: Profile) -> Result<Command> {
    tools::install_missing()?;
    // Trunk is kept from downloading tools of its own, which also keeps cargo offline.
    finish(&mut command("cargo fetch --locked"))?;
    let mut trunk = command(&format!("trunk {task} --offline --skip-version-check"));
    // Trunk reads NO_COLOR as its own flag, and rejects the customary value 1.
    trunk.env_remove("NO_COLOR");
    if profile == Profile::Release {
        trunk.arg("--release").env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", hide_paths());
    }
    Ok(trunk)
}

/// The places of panics would otherwise give away the builder's folders.
fn hide_paths() -> String {
    let home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    let sources =
        home.unwrap_or_default().join("registry/src").read_dir().into_iter().flatten().flatten();
    let flags =
        sources.map(|index| format!("--remap-path-prefix={}=crates", index.path().display()));
    // The variable has no way to quote a space.
    flags.filter(|flag| !flag.contains(' ')).collect::<Vec<_>>().join(" ")
}
