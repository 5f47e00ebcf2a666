//! What each character can mean in a written sudoku.

use crate::engine::sudoku::{Cell, Digit, Grid};

/// A cell as written: its digit, or the mark that stands for a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Digit(Digit),
    Blank(char),
}

impl Written {
    /// A blank that has no mark: an empty field, or a space.
    pub const UNMARKED: Self = Self::Blank(' ');

    pub fn from_char(symbol: char) -> Option<Self> {
        // U+FFFD is what a dot or dash in an old Windows encoding becomes when read as Unicode.
        const BLANKS: &str = "0.-_*xXoO?#~·•∙⋅°×□☐◻▢■○◦–—−‐‑\u{FFFD}";
        Digit::from_char(symbol)
            .map(Self::Digit)
            .or(BLANKS.contains(symbol).then_some(Self::Blank(symbol)))
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) => Some(digit),
            Self::Blank(_) => None,
        }
    }

    pub fn mark(self) -> Option<char> {
        match self {
            Self::Digit(_) => None,
            Self::Blank(mark) => Some(mark),
        }
    }
}

pub fn is_quote(symbol: char) -> bool {
    "\"'`‘’“”„«»".contains(symbol)
}

/// Whether a character only separates or frames cells.
pub fn is_border(symbol: char) -> bool {
    " \t|+=:;,!/\\()[]{}<>".contains(symbol) || is_quote(symbol)
}

/// The cells in a stretch of text, or `None` if it holds anything but cells and borders.
pub fn cells_in(text: &str) -> Option<Vec<Written>> {
    text.chars().filter(|&symbol| !is_border(symbol)).map(Written::from_char).collect()
}

/// The grid that starts with `cells`; blank where they run out.
pub fn grid_of(cells: &[Written]) -> Grid {
    Grid::from_fn(|cell: Cell| cells.get(cell.index()).and_then(|written| written.digit()))
}

/// Undoes what word processors, mail programs and web pages do to plain characters.
pub fn tidy(line: &str) -> String {
    let mut tidied = String::with_capacity(line.len());
    for symbol in line.chars() {
        match symbol {
            '…' => tidied.push_str("..."),
            '\0'
            | '\u{1A}'
            | '\u{AD}'
            | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'
            | '\u{FEFF}' => {}
            '│' | '┃' | '║' | '¦' | '╎' | '┆' | '┊' => tidied.push('|'),
            '\u{2500}'..='\u{257F}' => tidied.push('+'),
            // Full-width forms, as Japanese sites write them.
            '\u{FF01}'..='\u{FF5E}' => tidied.extend(char::from_u32(symbol as u32 - 0xFEE0)),
            _ if symbol != '\t' && symbol.is_whitespace() => tidied.push(' '),
            _ => tidied.push(symbol),
        }
    }
    // A quoted reply.
    if tidied.starts_with('>') { tidied.trim_start_matches(['>', ' ']).to_owned() } else { tidied }
}
