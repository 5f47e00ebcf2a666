//! The wasm modules. Each has a hash in its name, and all are in the offline copy.
//!
//! The page's binary is split into its main module, which is needed at start, and one for each name
//! that `later!` is given in `src/ui`. Code that several of those share becomes a module of its own.

use super::bundle::bundle;
use super::folder::Folder;
use super::streams::without_streams;
use super::wasm::{self, Profile};
use crate::paths::target_folder;
use anyhow::{Context, Result, anyhow};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, thread};
use tretre::route::Page;
use wasm_split_cli_support::{Options, transform};

/// The binaries that run in Web Workers, and are fetched when they are first started.
const WORKERS: &[&str] = &["worker", "reader", "scanner"];

/// These passes are chosen for the size after compression, which gains from like functions standing
/// side by side and from their being left alike.
const FOR_SIZE: &str = "--low-memory-unused \
                        --flatten --rereloop -Oz --flatten --rereloop -Oz -Oz \
                        --skip-pass=merge-similar-functions --skip-pass=local-cse \
                        --skip-pass=memory-packing --one-caller-inline-max-function-size=40 \
                        --reorder-functions-by-name";

/// The modules that a page needs at start, besides the main one.
fn modules_of(page: Page) -> &'static [&'static str] {
    match page.kind() {
        "sudoku" => &[],
        "tic-tac-toe" => &["routes", "tic_tac_toe"],
        "home" => &["routes", "home"],
        _ => &["routes", "learn"],
    }
}

pub struct Modules {
    /// What connects the page's modules with the browser.
    pub glue: String,
    pub main: String,
    /// The files of each module that is fetched later, shared ones included.
    later: BTreeMap<String, Vec<String>>,
    /// Each worker's name and script.
    pub workers: Vec<(&'static str, String)>,
}

impl Modules {
    pub fn build(site: Folder<'_>, profile: Profile) -> Result<Self> {
        let scratch = target_folder().join("modules");
        _ = fs::remove_dir_all(&scratch);
        // Side by side, since linking and wasm-opt each keep only one core busy.
        thread::scope(|scope| {
            let workers = scope.spawn(|| workers(site, &scratch, profile));
            let page = page(site, &scratch.join("tretre"), profile)?;
            Ok(Self { workers: workers.join().expect("building does not panic")?, ..page })
        })
    }

    /// The wasm files that a page waits for, besides the main module.
    pub fn parts_of(&self, page: Page) -> Result<BTreeSet<String>> {
        let mut files = BTreeSet::new();
        for &name in modules_of(page) {
            let own = self.later.get(name).with_context(|| format!("no module `{name}`"))?;
            files.extend(own.iter().cloned());
        }
        Ok(files)
    }
}

fn page(site: Folder<'_>, scratch: &Path, profile: Profile) -> Result<Modules> {
    let whole = without_streams(&fs::read(wasm::compile_page(profile)?)?)?;
    let main = scratch.join("tretre.wasm");
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path, options.main_module) =
        (scratch, &main, "./tretre.js");
    let split = transform(options).map_err(|error| anyhow!("cannot split the app: {error:?}"))?;
    let main = wasm::bind(&main, scratch)?;
    wasm::optimise(
        &[std::slice::from_ref(&main), &split.split_modules].concat(),
        FOR_SIZE,
        profile,
    )?;

    let loader = scratch.join("__wasm_split.js");
    let (mut script, mut names) = (fs::read_to_string(&loader)?, BTreeMap::new());
    for module in &split.split_modules {
        let stem = module.file_stem().unwrap_or_default().to_string_lossy();
        let name = site.put_hashed(&stem.replace('_', "-"), "wasm", fs::read(module)?)?;
        script = script.replace(&format!("\"./{stem}.wasm\""), &format!("\"./{name}\""));
        names.insert(stem.into_owned(), name);
    }
    fs::write(loader, script)?;
    let hashed = |(module, stems): (String, Vec<String>)| {
        (module, stems.iter().filter_map(|stem| names.get(stem).cloned()).collect())
    };
    let glue = bundle(scratch.join("tretre.js"), &["--format=esm", "--define:fetch=takeDownload"])?;
    Ok(Modules {
        glue: site.put_hashed("tretre", "js", glue)?,
        main: site.put_hashed("tretre", "wasm", fs::read(main)?)?,
        later: split.prefetch_map.into_iter().map(hashed).collect(),
        workers: Vec::new(),
    })
}

fn workers(
    site: Folder<'_>,
    scratch: &Path,
    profile: Profile,
) -> Result<Vec<(&'static str, String)>> {
    let built = wasm::compile_workers(WORKERS, profile)?;
    let build = |&name| Ok((name, worker(site, name, &built, &scratch.join(name), profile)?));
    WORKERS.iter().map(build).collect()
}

fn worker(
    site: Folder<'_>,
    name: &str,
    built: &Path,
    scratch: &Path,
    profile: Profile,
) -> Result<String> {
    let binary = wasm::bind(&built.join(format!("{name}.wasm")), scratch)?;
    wasm::optimise(std::slice::from_ref(&binary), "-O2", profile)?;
    let wasm = site.put_hashed(name, "wasm", fs::read(binary)?)?;
    let glue = fs::canonicalize(scratch.join(format!("{name}.js")))?;
    let options = [format!("--alias:glue={}", glue.display()), format!("--define:WASM=\"{wasm}\"")];
    site.put_hashed(name, "js", bundle("public/worker.js", &options)?)
}
