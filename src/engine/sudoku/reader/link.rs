//! Puzzles inside links to sudoku sites.

use super::symbols::{Written, cells_in};

pub fn is_link(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.") || word.contains("/?")
}

/// The cells in the part of a link that holds a puzzle, or comes closest to holding one.
pub fn cells_in_link(link: &str) -> Option<Vec<Written>> {
    let link = link.replace("%2E", ".").replace("%2e", ".");
    let mut nearest: Option<Vec<Written>> = None;
    for part in link.split(['?', '&', '=', '#', '/', '<', '>', '(', ')', '"', ',', ';']) {
        let plain = cells_in(part);
        // A full stop after the link ends the sentence, unless the puzzle needs it.
        let bare = part.strip_suffix('.').unwrap_or(part);
        let readings = [plain.clone(), cells_in(bare), expand(bare)];
        if let Some(whole) = readings.into_iter().flatten().find(|cells| cells.len() == 81) {
            return Some(whole);
        }
        nearest = nearest.into_iter().chain(plain).max_by_key(Vec::len);
    }
    nearest
}

/// In the short form, the character at index n stands for the digit n mod 10 and n / 10 blanks.
fn expand(short: &str) -> Option<Vec<Written>> {
    const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let mut cells = Vec::new();
    for symbol in short.chars().take(82) {
        let index = ALPHABET.find(symbol)?;
        cells.push(Written::from_char(char::from(b'0' + (index % 10) as u8))?);
        cells.extend(std::iter::repeat_n(Written::Blank('0'), index / 10));
    }
    Some(cells)
}
