//! `generate`: new puzzles of a level.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use tretre::engine::random::Random;
use tretre::engine::sudoku::{Level, generate, generate_master};

pub fn print_new(out: &mut impl Write, level: &str, count: &str) -> io::Result<()> {
    let unknown =
        || io::Error::other(format!("`{level}` is not easy, medium, hard, expert or beyond"));
    let level = Level::from_slug(level).ok_or_else(unknown)?;
    let count: usize = count
        .parse()
        .map_err(|_| io::Error::other(format!("`{count}` is not a number of puzzles")))?;
    let mut random = Random::from_seed(RandomState::new().hash_one(0));
    let mut puzzles = std::iter::from_fn(|| match level {
        Level::Beyond => Some(generate_master(&mut random)),
        _ => generate(level, &mut random),
    })
    .take(count);
    puzzles.try_for_each(|puzzle| writeln!(out, "{}", puzzle.givens()))
}
