//! Splits a text into lines, and a very long line into pieces.

use super::limits::LONGEST_LINE;

const WORD_ENDS: [char; 4] = [' ', '\t', ',', ';'];

pub struct Lines {
    text: String,
    /// Where the next piece starts, unless the text has ended.
    offset: Option<usize>,
    number: usize,
    is_mid_line: bool,
}

/// A line, or a part of one.
pub struct Piece<'a> {
    pub text: &'a str,
    /// The line's number, counted from 1.
    pub number: usize,
    pub starts_line: bool,
    pub ends_line: bool,
    /// Whether it is only the start of one word that is longer than a line may be.
    pub is_overlong_word: bool,
}

impl Lines {
    pub fn new(text: String) -> Self {
        Self { text, offset: Some(0), number: 1, is_mid_line: false }
    }

    /// The text that is left, and the number of its first line.
    pub fn rest(&self) -> Option<(&str, usize)> {
        Some((&self.text[self.offset?..], self.number))
    }

    /// Passes over the first `length` bytes of the rest.
    pub fn skip(&mut self, length: usize) {
        if let Some(offset) = &mut self.offset {
            self.number += self.text[*offset..][..length].matches('\n').count();
            *offset += length;
        }
    }

    /// Passes over what is left of a word.
    pub fn skip_word(&mut self) {
        if let Some((rest, _)) = self.rest() {
            self.skip(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        }
    }

    pub fn next_piece(&mut self) -> Option<Piece<'_>> {
        let (offset, number, starts_line) = (self.offset?, self.number, !self.is_mid_line);
        let rest = &self.text[offset..];
        let window = &rest[..rest.floor_char_boundary(LONGEST_LINE)];
        let (length, next) = match window.char_indices().find(|&(_, symbol)| is_line_end(symbol)) {
            Some((at, _)) if rest[at..].starts_with("\r\n") => (at, Some(at + 2)),
            Some((at, symbol)) => (at, Some(at + symbol.len_utf8())),
            None if window.len() == rest.len() => (rest.len(), None),
            None => {
                let cut = cut(window);
                (cut, Some(cut))
            }
        };
        self.is_mid_line = next == Some(length);
        self.number += usize::from(!self.is_mid_line);
        self.offset = next.map(|next| offset + next);
        let text = &rest[..length];
        let is_overlong_word =
            self.is_mid_line && !text.contains(WORD_ENDS) && length == window.len();
        Some(Piece { text, number, starts_line, ends_line: !self.is_mid_line, is_overlong_word })
    }
}

fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Where to end a piece so that no puzzle is split: after a list near its end, or else after a word.
fn cut(window: &str) -> usize {
    let list_end = window.rfind(']').filter(|&at| at > window.len() / 2);
    list_end.or_else(|| window.rfind(WORD_ENDS)).map_or(window.len(), |at| at + 1)
}
