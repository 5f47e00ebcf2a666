//! What the player is told after an action, before it is put into words.

use super::{CellView, Ending, Flaw, Hint, Jump, Move, Pen, Refused};
use crate::engine::sudoku::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind,
};
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Made(Move),
    /// A digit was entered, and stands in this house already.
    Repeats(Candidate, HouseKind),
    /// The notes that a cell now has.
    Notes(Cell, DigitSet),
    Refused(Refused),
    NoSelection,
    Undone(Move),
    Redone(Move),
    NothingToUndo,
    NothingToRedo,
    /// This many moves were undone to reach a correct position.
    Rewound(usize),
    NotesMode(bool),
    Pen(Option<Pen>),
    Paused(bool),
    AllCorrect {
        left: usize,
    },
    Wrong(Vec<(Candidate, Flaw)>),
    FullButWrong,
    Ended(Ending),
    ReplayBegun,
    /// Another tab has finished this game, or moved on from it.
    FinishedElsewhere,
    /// A hint needs the next step in this position. See [`Desk::follow`](super::Desk::follow).
    Searching(Box<Candidates>),
    Hint(Hint),
    HintApplied(Move),
    HintDismissed,
    Contents(House, Grid),
    Missing(House, DigitSet),
    Places(Digit, CellSet),
    Progress {
        left: usize,
        elapsed: Duration,
    },
    WhichDigit,
    Landed(Cell, CellView),
    NowhereToJump(Jump),
}

impl Report {
    /// Whether it says only what a sighted player sees happen on the board.
    pub fn is_plain_to_see(&self) -> bool {
        match self {
            Self::Made(step) | Self::Undone(step) | Self::Redone(step) => *step != Move::Clear,
            Self::Notes(..)
            | Self::Pen(_)
            | Self::Paused(_)
            | Self::HintDismissed
            | Self::Ended(_)
            | Self::Landed(..) => true,
            _ => false,
        }
    }
}
