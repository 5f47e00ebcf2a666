//! Puzzles inside links to any sudoku site.

use crate::engine::sudoku::reader::cause::Cause;
use crate::engine::sudoku::reader::finding::Finding;
use crate::engine::sudoku::reader::symbols::{Written, cells_in};

pub fn is_link(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.") || word.contains("/?")
}

/// Splits a word before each further link in it, as a CSV row or Markdown may have.
pub fn split_links(word: &str) -> impl Iterator<Item = &str> {
    let starts = word.match_indices("http").map(|(at, _)| at);
    let starts = starts.filter(|&at| word[..at].ends_with([',', ';', '|', '(']));
    starts.chain([word.len()]).scan(0, |start, end| Some(&word[std::mem::replace(start, end)..end]))
}

/// The start of a text, as far as it has only letters, digits and `others`.
pub fn leading<'a>(text: &'a str, others: &str) -> &'a str {
    let ends = |symbol: char| !symbol.is_ascii_alphanumeric() && !others.contains(symbol);
    &text[..text.find(ends).unwrap_or(text.len())]
}

/// A link that is known to lead to a puzzle on a server.
pub fn key_only(word: &str) -> Option<Finding> {
    const BEFORE_KEY: [&str; 4] =
        ["sudokupad.app/", "crackingthecryptic.com/sudoku/", "f-puzzles.com/?id=", "/s/"];
    let is_site = ["sudoku", "puzzles"].iter().any(|name| word.contains(name));
    let (_, key) =
        BEFORE_KEY.iter().find_map(|marker| word.split_once(marker)).filter(|_| is_site)?;
    let has_puzzle = cells_in_link(word).is_some_and(|cells| cells.len() >= 50);
    (!leading(key, "").is_empty() && !has_puzzle).then(|| Finding::refused(Cause::KeyOnly))
}

/// The cells in the part of a link that holds a puzzle, or comes closest to holding one.
pub fn cells_in_link(link: &str) -> Option<Vec<Written>> {
    let link = percent_encoding::percent_decode_str(link).decode_utf8_lossy();
    let mut nearest: Option<Vec<Written>> = None;
    for part in link.split(['?', '&', '=', '#', '/', '<', '>', '(', ')', '"', ',', ';']) {
        if let Some(whole) = whole_puzzle(part) {
            return Some(whole);
        }
        nearest = nearest.into_iter().chain(cells_in(part)).max_by_key(Vec::len);
    }
    nearest
}

/// The 81 cells in a part of a link, written plainly or in the short form.
pub fn whole_puzzle(part: &str) -> Option<Vec<Written>> {
    // A full stop after the link ends the sentence, unless the puzzle needs it.
    let bare = part.strip_suffix('.').unwrap_or(part);
    [cells_in(part), cells_in(bare), expand(bare)]
        .into_iter()
        .flatten()
        .find(|cells| cells.len() == 81)
}

/// In the short form, the character at index n stands for the digit n mod 10 and n / 10 blanks.
pub fn expand(short: &str) -> Option<Vec<Written>> {
    const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let mut cells = Vec::new();
    for symbol in short.chars() {
        let index = ALPHABET.find(symbol)?;
        cells.push(Written::from_char(char::from(b'0' + (index % 10) as u8))?);
        cells.extend(std::iter::repeat_n(Written::Blank('0'), index / 10));
    }
    Some(cells)
}
