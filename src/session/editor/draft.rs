//! A position being made, and where the next digit goes.

use crate::engine::sudoku::{Cell, CellSet, Content, Digit, Position};
use serde::{Deserialize, Serialize};

/// Whose digits are being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Givens,
    Entries,
}

/// Tells one photo from another, so that a draft is only ever shown beside its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PhotoId(pub u32);

/// How the cursor came to its cell, which decides what Step back erases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Caret {
    /// The player chose the cell.
    Chosen,
    /// Typing moved on to it.
    Typing,
    /// Typing has passed the last cell, where the cursor stays.
    PastEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub position: Position,
    /// The cells that a photo left in doubt, and that the player has not yet settled.
    pub doubts: CellSet,
    pub photo: Option<PhotoId>,
    pub layer: Layer,
    cursor: Cell,
    caret: Caret,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of(Position::EMPTY)
    }
}

impl Draft {
    pub fn of(position: Position) -> Self {
        let (doubts, layer, cursor) = (CellSet::EMPTY, Layer::Givens, Cell::default());
        Self { position, doubts, photo: None, layer, cursor, caret: Caret::Chosen }
    }

    pub fn of_photo(position: Position, doubts: CellSet, photo: PhotoId) -> Self {
        // Where there is handwriting, a digit that was missed is seldom a printed one.
        let layer =
            if position.entries.filled().is_empty() { Layer::Givens } else { Layer::Entries };
        let draft = Self { doubts, layer, photo: Some(photo), ..Self::of(position) };
        draft.at(doubts.first().unwrap_or_default())
    }

    /// The draft with a cell chosen.
    pub fn at(self, cursor: Cell) -> Self {
        Self { cursor, caret: Caret::Chosen, ..self }
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// Whether they differ only in where the next digit would go.
    pub fn shows_same_as(&self, other: &Self) -> bool {
        (self.position, self.doubts, self.photo) == (other.position, other.doubts, other.photo)
    }

    pub(super) fn put(&mut self, cell: Cell, content: Content) {
        self.position.set(cell, content);
        self.doubts = self.doubts.without(cell);
    }

    /// Writes in the cursor's cell and moves on, as in a line of text. `None` past the end.
    pub(super) fn write(&mut self, digit: Option<Digit>) -> Option<Cell> {
        let cell = Some(self.cursor).filter(|_| self.caret != Caret::PastEnd)?;
        // A correction changes the digit, and not whose it is.
        let content = match (self.position.get(cell), self.layer) {
            (Content::Given(_), _) | (Content::Notes(_), Layer::Givens) => Content::Given,
            (Content::Entry(_), _) | (Content::Notes(_), Layer::Entries) => Content::Entry,
        };
        self.put(cell, digit.map_or(Content::BLANK, content));
        let next = self.stops().find(|&next| next > cell);
        (self.cursor, self.caret) =
            next.map_or((cell, Caret::PastEnd), |next| (next, Caret::Typing));
        Some(cell)
    }

    /// Erases what was typed last or, in a chosen cell that holds anything, that cell.
    pub(super) fn step_back(&mut self) -> Cell {
        let is_filled = self.position.get(self.cursor) != Content::BLANK;
        let stays = self.caret == Caret::PastEnd || self.caret == Caret::Chosen && is_filled;
        let previous = self.stops().rfind(|&cell| cell < self.cursor).filter(|_| !stays);
        (self.cursor, self.caret) = (previous.unwrap_or(self.cursor), Caret::Typing);
        self.put(self.cursor, Content::BLANK);
        self.cursor
    }

    /// Turns to a layer. The player's own digits start over from the top, unless a cell is chosen.
    pub(super) fn turn_to(&mut self, layer: Layer) {
        if std::mem::replace(&mut self.layer, layer) == layer {
            return;
        }
        let is_open = self.caret == Caret::Chosen && self.stops().any(|cell| cell == self.cursor);
        if layer == Layer::Entries && !is_open {
            *self = self.at(self.stops().next().unwrap_or_default());
        }
    }

    /// The cells that typing stops in. The player's own digits go between the givens.
    fn stops(&self) -> impl DoubleEndedIterator<Item = Cell> + use<> {
        let skipped = match self.layer {
            Layer::Givens => CellSet::EMPTY,
            Layer::Entries => self.position.givens.filled(),
        };
        Cell::all().filter(move |&cell| !skipped.contains(cell))
    }
}
