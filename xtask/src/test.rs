//! Every check, quickest first.

use crate::shell::{self, command, finish, output};
use crate::{dist, tools};
use anyhow::Result;

/// How many combinations of page, language, theme and width the accessibility tests go through.
#[derive(Clone, Copy)]
pub enum Matrix {
    Sample,
    Full,
}

const CHECKS: [&str; 9] = [
    "cargo fmt --all --check",
    "rustfmt --check --edition 2024 fuzz/fuzz_targets/reader.rs fuzz/fuzz_targets/save.rs",
    "prettier --check --log-level warn .",
    "eslint --max-warnings 0 .",
    "tsc --project public/tsconfig.json",
    "tsc --project public/tsconfig.worker.json",
    "cargo clippy --locked --workspace --all-targets -- -D warnings",
    "cargo clippy --locked --target wasm32-unknown-unknown -- -D warnings",
    "cargo test --locked --workspace",
];

pub fn run(matrix: Matrix) -> Result<()> {
    tools::install_missing()?;
    if output("cargo clippy --version").and(output("cargo fmt --version")).is_none() {
        shell::run("rustup component add clippy rustfmt")?;
    }
    CHECKS.into_iter().try_for_each(shell::run)?;
    dist::run(None)?;
    let matrix = match matrix {
        Matrix::Sample => "sample",
        Matrix::Full => "full",
    };
    finish(command("playwright test").env("TRETRE_MATRIX", matrix))
}
