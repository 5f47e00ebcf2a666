//! The changes that can be made to a sheet. Each is one step for undo.

use crate::engine::sudoku::Colour;
use crate::engine::sudoku::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Writes a digit. With `tidy`, it leaves the notes of the cell's peers for as long as it stands.
    Enter {
        candidate: Candidate,
        tidy: bool,
    },
    /// Takes each cell's digit or, if it has none, its notes and corner marks.
    Erase(CellSet),
    /// Writes a note in the cells or, if they all have it, takes it out.
    Note(Digit, CellSet),
    /// The same for a corner mark.
    Corner(Digit, CellSet),
    /// Colours the cells or, if they all have that colour, takes it off.
    Paint(Colour, CellSet),
    /// The same for one of the cells' notes.
    PaintNote(Colour, Digit, CellSet),
    /// Takes every colour off the cells and their notes.
    Unpaint(CellSet),
    /// Writes the candidates that are not ruled out as notes, in every empty cell.
    FillNotes,
    /// Removes candidates that a hint has ruled out.
    Strike(Box<CandidateSet>),
    Checkpoint(Checkpoint),
    /// Fills the last cells, when each in turn is the only empty one of a house.
    Finish,
    Clear,
    /// Writes a position from elsewhere, in place of whatever is written.
    Load {
        entries: Box<Grid>,
        notes: Box<CandidateSet>,
    },
    /// Writes the whole solution.
    Reveal,
    Early(EarlyMove),
}

/// What can be done with the one position that a sheet keeps aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checkpoint {
    Set,
    Return,
    Drop,
}

/// A move by the first release's rules, under which no note ever came back. Only saves have them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EarlyMove {
    Enter { candidate: Candidate, tidy: bool },
    Erase(Cell),
    FillNotes,
    RestoreNotes(Cell),
    Strike(Box<CandidateSet>),
}

impl Move {
    /// The digit that it writes, if it writes just one.
    pub fn entry(&self) -> Option<Candidate> {
        match *self {
            Self::Enter { candidate, .. } | Self::Early(EarlyMove::Enter { candidate, .. }) => {
                Some(candidate)
            }
            _ => None,
        }
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    Given,
    /// Notes go in empty cells only.
    Filled,
    /// Only a note that is there can be coloured.
    NotNoted(Digit),
    NoLoneNote,
    NoCheckpoint,
    /// Some cell takes more than counting to fill.
    TooEarlyToFinish,
    NoChange,
    /// No hint rules out a cell's true digit.
    StrikesSolution,
}
