//! Corner marks and colours, which other programs' formats have no room for.

use super::{Candidate, CandidateSet, Cell, CellSet, Colour, Digit};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// Ends the text, so that one which was cut short is not taken for whole.
const END: &str = "z";

/// What a player has drawn on a [`Position`](super::Position), besides digits and notes.
///
/// As text it is a list of parts with `-` after each, and then `z`. R, C and D are a row, a column
/// and a digit, and K is a colour's number. `mRCD…` is the corner marks, `pKRC…` the cells of one
/// colour, and `qKRCD…` the notes of one colour.
///
/// ```
/// use tretre::engine::sudoku::Markup;
///
/// let markup: Markup = "m125127-p31213-q1125-z".parse().unwrap();
/// assert_eq!(markup.corners.iter().count(), 2);
/// assert_eq!(markup.to_string(), "m125127-p31213-q1125-z");
/// assert!("m125127-p312".parse::<Markup>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Markup {
    pub corners: CandidateSet,
    /// The cells in each of [`Colour::ALL`].
    pub cells: [CellSet; Colour::ALL.len()],
    /// The notes in each of [`Colour::ALL`].
    pub notes: [CandidateSet; Colour::ALL.len()],
}

impl Markup {
    pub const NONE: Self = Self {
        corners: CandidateSet::EMPTY,
        cells: [CellSet::EMPTY; Colour::ALL.len()],
        notes: [CandidateSet::EMPTY; Colour::ALL.len()],
    };

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }
}

impl Default for Markup {
    fn default() -> Self {
        Self::NONE
    }
}

impl fmt::Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |cell: Cell| format!("{}{}", cell.row().number(), cell.column().number());
        let candidates = |set: &CandidateSet| -> String {
            set.iter().map(|it| format!("{}{}", place(it.cell), it.digit)).collect()
        };
        let mut parts = vec![("m".to_owned(), candidates(&self.corners))];
        for (colour, cells) in Colour::ALL.into_iter().zip(self.cells) {
            parts.push((format!("p{}", colour.number()), cells.iter().map(place).collect()));
        }
        for (colour, notes) in Colour::ALL.into_iter().zip(&self.notes) {
            parts.push((format!("q{}", colour.number()), candidates(notes)));
        }
        for (name, members) in parts.iter().filter(|(_, members)| !members.is_empty()) {
            write!(f, "{name}{members}-")?;
        }
        f.write_str(END)
    }
}

/// The text is cut short, or is no markup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseMarkupError;

impl fmt::Display for ParseMarkupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the corner marks and colours are cut short or damaged")
    }
}

impl std::error::Error for ParseMarkupError {}

impl FromStr for Markup {
    type Err = ParseMarkupError;

    fn from_str(text: &str) -> Result<Self, ParseMarkupError> {
        let mut markup = Self::NONE;
        for part in text.strip_suffix(END).ok_or(ParseMarkupError)?.split_terminator('-') {
            read_part(&mut markup, part.as_bytes()).ok_or(ParseMarkupError)?;
        }
        Ok(markup)
    }
}

fn read_part(markup: &mut Markup, part: &[u8]) -> Option<()> {
    let number = |symbol: &u8| char::from(*symbol).to_digit(10).map(|number| number as usize);
    let colour = |symbol| Some(Colour::numbered(number(symbol)?)? as usize);
    let cell = |text: &[u8]| match text {
        [row, column] => Cell::at(number(row)?, number(column)?),
        _ => None,
    };
    let candidate = |text: &[u8]| {
        let (digit, place) = text.split_last()?;
        Some(Candidate { cell: cell(place)?, digit: Digit::new(number(digit)?)? })
    };
    let candidates = |text: &[u8]| text.chunks(3).map(candidate).collect::<Option<CandidateSet>>();
    match part {
        [b'm', rest @ ..] => markup.corners = candidates(rest)?,
        [b'p', number, rest @ ..] => {
            markup.cells[colour(number)?] = rest.chunks(2).map(cell).collect::<Option<_>>()?;
        }
        [b'q', number, rest @ ..] => markup.notes[colour(number)?] = candidates(rest)?,
        _ => return None,
    }
    Some(())
}
