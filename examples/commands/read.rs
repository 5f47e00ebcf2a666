//! `read`: the puzzles in a file.

use super::lines::fail_with;
use std::fs::File;
use std::io::{self, Read, Write};
use tretre::engine::sudoku::reader::{self, MAX_BYTES, Refusal};
use tretre::i18n::{Language, exchange};

pub fn print_found(out: &mut impl Write, path: &str) -> io::Result<()> {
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
