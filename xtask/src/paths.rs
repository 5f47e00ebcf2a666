//! Where things are kept. The project's tools are in a cache that outlives the checkout.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

pub const TRUNK: &str = "0.21.14";

pub fn home_of(tool: &str, version: &str) -> PathBuf {
    let cache = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")));
    cache.unwrap_or_else(env::temp_dir).join("tretre").join(format!("{tool}-{version}"))
}

pub fn search_path() -> OsString {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let ours = [
        home_of("trunk", TRUNK).join("bin"),
        env::current_dir().unwrap_or_default().join("node_modules/.bin"),
    ];
    env::join_paths(ours.into_iter().chain(env::split_paths(&inherited))).unwrap_or(inherited)
}

pub fn target_folder() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").map_or_else(|| "target".into(), PathBuf::from)
}
