//! Running other programs.

use anyhow::{Context, Result, ensure};
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// Each with its version. That of `wasm-bindgen` must be the very one in `Cargo.toml`.
pub const CARGO_TOOLS: [(&str, &str); 2] = [("trunk", "0.21.14"), ("wasm-bindgen", "0.2.130")];

pub fn tool_folder((tool, version): (&str, &str)) -> PathBuf {
    let cache = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")));
    cache.unwrap_or_else(env::temp_dir).join("tretre").join(format!("{tool}-{version}"))
}

fn search_path() -> OsString {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let node_tools = env::current_dir().unwrap_or_default().join("node_modules/.bin");
    let ours =
        CARGO_TOOLS.map(|tool| tool_folder(tool).join("bin")).into_iter().chain([node_tools]);
    env::join_paths(ours.chain(env::split_paths(&inherited))).unwrap_or(inherited)
}

/// A command line without quoting, run with the project's tools first on its `PATH`.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).env("PATH", search_path());
    // `cargo run` describes xtask in these. Build scripts that watch them would rebuild each time
    // they came or went.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(name);
        }
    }
    command
}

pub fn run(line: &str) -> Result<()> {
    finish(&mut command(line))
}

pub fn finish(command: &mut Command) -> Result<()> {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    let status =
        command.status().with_context(|| format!("cannot run `{line}`: is it installed?"))?;
    ensure!(status.success(), "`{line}` failed");
    Ok(())
}

/// What a command prints, or `None` if it is missing or fails.
pub fn output(line: &str) -> Option<String> {
    let output = command(line).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// What a command prints. Its complaints go to the terminal.
pub fn capture(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8(output.stdout)?)
}
