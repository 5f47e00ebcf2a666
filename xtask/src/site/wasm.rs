//! From Rust to wasm that a browser can load: cargo, wasm-bindgen and wasm-opt.

use crate::paths::target_folder;
use crate::shell::{command, finish};
use crate::tools::TARGET;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, thread};
use wasm_bindgen_cli_support::Bindgen;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// Quick to rebuild, and several times the size.
    Development,
    Release,
}

pub fn compile_page(profile: Profile) -> Result<PathBuf> {
    let (mut cargo, folder) = cargo("rustc --features ui --bin tretre", profile, "web");
    // The relocations are what lets the app be split into modules.
    finish(cargo.args(["--", "-C", "link-arg=--emit-relocs"]))?;
    Ok(folder.join("tretre.wasm"))
}

/// Gives the folder that they are in.
pub fn compile_workers(names: &[&str], profile: Profile) -> Result<PathBuf> {
    let task = format!("build --features workers --bin {}", names.join(" --bin "));
    let (mut cargo, folder) = cargo(&task, profile, "web-worker");
    finish(&mut cargo).map(|()| folder)
}

/// The command, and the folder that it builds into.
fn cargo(task: &str, profile: Profile, if_release: &str) -> (Command, PathBuf) {
    let name = if profile == Profile::Release { if_release } else { "web-dev" };
    let mut cargo = command(&format!("cargo {task} --locked --target {TARGET} --profile {name}"));
    if profile == Profile::Release {
        cargo.arg("--config").arg(format!("target.{TARGET}.rustflags={:?}", flags_to_hide_paths()));
    }
    (cargo, target_folder().join(TARGET).join(name))
}

/// The places of panics would otherwise give away the builder's folders.
fn flags_to_hide_paths() -> Vec<String> {
    let home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    let sources =
        home.unwrap_or_default().join("registry/src").read_dir().into_iter().flatten().flatten();
    sources.map(|index| format!("--remap-path-prefix={}=crates", index.path().display())).collect()
}

/// Writes a binary's JavaScript to `folder`, and gives the wasm that goes with it.
pub fn bind(binary: &Path, folder: &Path) -> Result<PathBuf> {
    Bindgen::new().input_path(binary).web(true)?.keep_lld_exports(true).generate(folder)?;
    Ok(folder.join(format!("{}_bg.wasm", binary.file_stem().unwrap_or_default().display())))
}

/// Rewrites each file in place. Two at a time, since wasm-opt from npm has only one thread.
pub fn optimise(files: &[PathBuf], level: &str, profile: Profile) -> Result<()> {
    const OPTIONS: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-simd \
                           --enable-reference-types --strip-debug --strip-producers";
    let each = |files: &[PathBuf]| {
        files.iter().filter(|_| profile == Profile::Release).try_for_each(|file| {
            finish(command(&format!("wasm-opt {level} {OPTIONS}")).arg(file).arg("-o").arg(file))
        })
    };
    let (first, rest) = files.split_at(files.len().min(1));
    thread::scope(|scope| {
        let others = scope.spawn(|| each(rest));
        each(first).and(others.join().expect("running a command does not panic"))
    })
}
