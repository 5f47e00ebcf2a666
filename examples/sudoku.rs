//! The sudoku engine without a browser. Run it with no arguments for its usage.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;
use tretre::engine::random::Random;
use tretre::engine::sudoku::reader::{self, MAX_BYTES, Refusal};
use tretre::engine::sudoku::{Grid, Level, ParseGridError, Puzzle, PuzzleError, generate};
use tretre::i18n::{Language, exchange, names};

const USAGE: &str = "\
usage: sudoku generate LEVEL COUNT   LEVEL is easy, medium, hard or expert
       sudoku solve                  reads 81-character lines from standard input
       sudoku grade                  reads the same
       sudoku read FILE              finds the puzzles in any text file";

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["generate", level, count] => print_new(&mut out, level, count),
        ["solve"] => answer_each(&mut out, |_, puzzle| match puzzle {
            Ok(puzzle) => puzzle.solution().to_string(),
            Err(error) => word_for(error).to_owned(),
        }),
        ["grade"] => answer_each(&mut out, |line, puzzle| {
            format!("{line} {}", puzzle.map_or_else(word_for, |puzzle| puzzle.level().slug()))
        }),
        ["read", path] => print_found(&mut out, path),
        _ => Err(io::Error::other(USAGE)),
    };
    match out.flush().and(result) {
        // A closed pipe means that the reader, such as `head`, has all it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn word_for(error: PuzzleError) -> &'static str {
    match error {
        PuzzleError::Repeat(_) | PuzzleError::NoSolution => "no-solution",
        PuzzleError::ManySolutions => "many-solutions",
    }
}

fn print_new(out: &mut impl Write, level: &str, count: &str) -> io::Result<()> {
    let unknown = || io::Error::other(format!("`{level}` is not easy, medium, hard or expert"));
    let level = Level::from_slug(level)
        .filter(|level| Level::GENERATED.contains(level))
        .ok_or_else(unknown)?;
    let count: usize = count
        .parse()
        .map_err(|_| io::Error::other(format!("`{count}` is not a number of puzzles")))?;
    let mut random = Random::from_seed(RandomState::new().hash_one(0));
    let mut puzzles = std::iter::from_fn(|| generate(level, &mut random)).take(count);
    puzzles.try_for_each(|puzzle| writeln!(out, "{}", puzzle.givens()))
}

/// Answers every line that is a grid, and then names those that were not.
fn answer_each(
    out: &mut impl Write,
    answer: impl Fn(&str, Result<Puzzle, PuzzleError>) -> String,
) -> io::Result<()> {
    let mut complaints = Vec::new();
    for (number, line) in (1..).zip(io::stdin().lines()) {
        let line = line?;
        let Some(word) = line.trim_start_matches('\u{FEFF}').split_whitespace().next() else {
            continue;
        };
        match word.parse::<Grid>() {
            Ok(grid) => writeln!(out, "{}", answer(word, Puzzle::new(grid)))?,
            Err(ParseGridError::Length(length)) => {
                complaints.push(format!("line {number}: {length} characters, not 81"))
            }
            Err(ParseGridError::Symbol(cell, symbol)) => {
                let place = names::cell(Language::English, cell);
                complaints.push(format!(
                    "line {number}: {symbol:?} in {place} is neither a digit nor a dot"
                ));
            }
        }
    }
    fail_with(&complaints)
}

fn print_found(out: &mut impl Write, path: &str) -> io::Result<()> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| io::Error::other(format!("{path}: {error}")))?;
    // Goes by the byte order mark, else UTF-8, exactly as a browser's FileReader does.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let found = if bytes.len() > MAX_BYTES { Err(Refusal::TooLarge) } else { reader::read(&text) };
    let found = found
        .map_err(|refusal| io::Error::other(exchange::refusal(refusal).say(Language::English)))?;

    let mut complaints = Vec::new();
    for entry in &found {
        match (entry.fault, entry.grid) {
            (Some(fault), _) => complaints.push(format!(
                "line {}: {}",
                entry.line,
                exchange::fault(Language::English, fault)
            )),
            (None, grid) => grid.iter().try_for_each(|grid| writeln!(out, "{grid}"))?,
        }
    }
    if complaints.len() < found.len() {
        complaints.drain(..).for_each(|complaint| eprintln!("{complaint}"));
    }
    fail_with(&complaints)
}

fn fail_with(complaints: &[String]) -> io::Result<()> {
    if complaints.is_empty() { Ok(()) } else { Err(io::Error::other(complaints.join("\n"))) }
}
