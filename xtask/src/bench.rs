//! The speed and size figures that `docs/performance.md` quotes.

use crate::shell::{self, command, output};
use crate::trunk::{self, Profile};
use anyhow::{Result, ensure};
use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

const SUDOKU: &str = "target/release/examples/sudoku";
const HARD_SET: &str = "../shared/data/top1465.txt";
const HARDEST_SET: &str = "../shared/data/hardest.txt";
const ROUNDS: usize = 5;

pub fn run() -> Result<()> {
    trunk::build(Profile::Release, None)?;
    shell::run("cargo build --release --example sudoku")?;
    if Path::new(HARD_SET).exists() {
        compare("Solve top1465", "solve", "--solve --count-solutions --one-line", Some(HARD_SET))?;
    } else {
        println!("Solve top1465: skipped, since {HARD_SET} is not there");
    }
    compare(
        "Generate 200 hard",
        "generate hard 200",
        "--generate 200 --difficulty intermediate --one-line",
        None,
    )?;
    time_explanations()?;
    println!(
        "Generate 200 Master: {:.0?}",
        median_time(&format!("{SUDOKU} generate beyond 200"), None)?
    );
    shell::run(
        "cargo run --quiet --release --example awkward_grids -- time tests/fixtures/awkward-grids.txt",
    )?;
    shell::run("node tests/bench/visits.js")?;
    shell::run("node tests/bench/browser.js")?;
    shell::run("node tests/bench/lighthouse.js")
}

fn time_explanations() -> Result<()> {
    for set in [HARD_SET, HARDEST_SET] {
        let Ok(puzzles) = fs::read_to_string(set) else {
            println!("Explain {set}: skipped, since it is not there");
            continue;
        };
        let time = median_time(&format!("{SUDOKU} explain"), Some(set))?;
        println!("Explain {set}: {:.1?} a puzzle", time / u32::try_from(puzzles.lines().count())?);
    }
    Ok(())
}

fn compare(task: &str, ours: &str, theirs: &str, input: Option<&str>) -> Result<()> {
    let ours = median_time(&format!("{SUDOKU} {ours}"), input)?;
    if output("qqwing --version").is_none() {
        println!("{task}: {ours:.0?} (install qqwing to compare)");
        return Ok(());
    }
    let theirs = median_time(&format!("qqwing {theirs}"), input)?;
    println!(
        "{task}: {ours:.1?}, against qqwing's {theirs:.1?}: {:.1}× as fast",
        theirs.div_duration_f64(ours)
    );
    Ok(())
}

/// The whole process is timed, start-up and printing included.
fn median_time(line: &str, input: Option<&str>) -> Result<Duration> {
    let mut times = Vec::new();
    for _ in 0..ROUNDS {
        let stdin = input.map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from);
        let start = Instant::now();
        ensure!(
            command(line).stdin(stdin).stdout(Stdio::null()).status()?.success(),
            "`{line}` failed"
        );
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[ROUNDS / 2])
}
