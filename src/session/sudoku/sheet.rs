//! What the player has written on a puzzle, and the moves that change it.

use crate::engine::sudoku::{
    Candidate, CandidateSet, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position, Puzzle,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Writes a digit. With `tidy`, it also leaves the notes of the cell's peers.
    Enter {
        candidate: Candidate,
        tidy: bool,
    },
    Erase(Cell),
    ToggleNote(Candidate),
    /// Writes all the candidates as notes, in every empty cell.
    FillNotes,
    /// Writes all the candidates as notes in one cell.
    RestoreNotes(Cell),
    /// Removes candidates that a hint has ruled out.
    Strike(Box<CandidateSet>),
    Clear,
    /// Writes a position from elsewhere, in place of whatever is written.
    Load {
        entries: Box<Grid>,
        notes: Box<CandidateSet>,
    },
    /// Writes the whole solution.
    Reveal,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    Given,
    /// Notes go in empty cells only.
    Filled,
    NoChange,
    /// No hint rules out a cell's true digit.
    StrikesSolution,
}

/// What is written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Writing {
    digit: Option<Digit>,
    notes: DigitSet,
    /// What hints have ruled out, remembered whatever happens to the notes.
    struck: DigitSet,
}

/// The cells that a move changed, as they were before it.
pub(super) type Reversal = Vec<(Cell, Writing)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    puzzle: Puzzle,
    cells: [Writing; 81],
}

impl Sheet {
    pub fn new(puzzle: Puzzle) -> Self {
        let mut sheet = Self { puzzle, cells: [Writing::default(); 81] };
        sheet.write_only(*puzzle.givens());
        sheet
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The givens and the player's digits.
    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.digit(cell))
    }

    /// Everything on it that another program, or a link, can carry.
    pub fn position(&self) -> Position {
        let mut position = Position::of(*self.puzzle.givens());
        for cell in position.givens.blanks() {
            position.entries[cell] = self.digit(cell);
            self.notes(cell)
                .iter()
                .for_each(|digit| position.notes.insert(Candidate { cell, digit }));
        }
        position
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.cells[cell.index()].digit
    }

    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.cells[cell.index()].notes
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens()[cell].is_some()
    }

    pub fn is_solved(&self) -> bool {
        self.grid() == *self.puzzle.solution()
    }

    /// The cells whose digit is not the solution's.
    pub fn wrong_cells(&self) -> CellSet {
        let is_wrong = |&cell: &Cell| {
            self.digit(cell).is_some() && self.digit(cell) != self.puzzle.solution()[cell]
        };
        Cell::all().filter(is_wrong).collect()
    }

    /// The true candidates, whatever the notes say.
    pub fn candidates(&self) -> Candidates {
        let mut struck = CandidateSet::EMPTY;
        for cell in Cell::all() {
            self.cells[cell.index()]
                .struck
                .iter()
                .for_each(|digit| struck.insert(Candidate { cell, digit }));
        }
        let mut position = Candidates::new(&self.grid());
        position.remove(&struck);
        position
    }

    pub(super) fn apply(&mut self, step: &Move) -> Result<Reversal, Refused> {
        let before = self.cells;
        self.write(step)?;
        let changed = Cell::all().filter(|cell| before[cell.index()] != self.cells[cell.index()]);
        let reversal: Reversal = changed.map(|cell| (cell, before[cell.index()])).collect();
        if reversal.is_empty() { Err(Refused::NoChange) } else { Ok(reversal) }
    }

    pub(super) fn revert(&mut self, reversal: &Reversal) {
        for &(cell, writing) in reversal {
            self.cells[cell.index()] = writing;
        }
    }

    fn write(&mut self, step: &Move) -> Result<(), Refused> {
        match *step {
            Move::Enter { candidate: Candidate { cell, digit }, tidy } => {
                let writing = self.open_cell(cell)?;
                (writing.digit, writing.notes) = (Some(digit), DigitSet::EMPTY);
                for peer in cell.peers().iter().filter(|_| tidy) {
                    self.cells[peer.index()].notes = self.notes(peer).without(digit);
                }
            }
            Move::Erase(cell) => {
                let writing = self.open_cell(cell)?;
                (writing.digit, writing.notes) = (None, DigitSet::EMPTY);
            }
            Move::ToggleNote(Candidate { cell, digit }) => {
                let notes = &mut self.empty_cell(cell)?.notes;
                *notes =
                    if notes.contains(digit) { notes.without(digit) } else { notes.with(digit) };
            }
            Move::FillNotes => {
                let position = self.candidates();
                Cell::all()
                    .for_each(|cell| self.cells[cell.index()].notes = position.options(cell));
            }
            Move::RestoreNotes(cell) => {
                self.empty_cell(cell)?.notes = self.candidates().options(cell)
            }
            Move::Strike(ref candidates) => self.strike(candidates)?,
            Move::Clear => self.write_only(*self.puzzle.givens()),
            Move::Load { ref entries, ref notes } => {
                let position =
                    Position { givens: *self.puzzle.givens(), entries: **entries, notes: **notes };
                self.write_only(position.grid());
                for cell in position.grid().blanks() {
                    self.cells[cell.index()].notes = notes.in_cell(cell);
                }
            }
            Move::Reveal => self.write_only(*self.puzzle.solution()),
        }
        Ok(())
    }

    fn strike(&mut self, candidates: &CandidateSet) -> Result<(), Refused> {
        for cell in candidates.cells() {
            self.empty_cell(cell)?;
            if self.puzzle.solution()[cell]
                .is_some_and(|digit| candidates.contains(Candidate { cell, digit }))
            {
                return Err(Refused::StrikesSolution);
            }
        }
        let position = self.candidates();
        for cell in candidates.cells() {
            let (writing, digits) = (&mut self.cells[cell.index()], candidates.in_cell(cell));
            // A cell without notes gets them, or the player would see nothing happen.
            let notes =
                if writing.notes.is_empty() { position.options(cell) } else { writing.notes };
            (writing.notes, writing.struck) = (notes - digits, writing.struck | digits);
        }
        Ok(())
    }

    fn write_only(&mut self, grid: Grid) {
        Cell::all().for_each(|cell| {
            self.cells[cell.index()] = Writing { digit: grid[cell], ..Writing::default() }
        });
    }

    fn open_cell(&mut self, cell: Cell) -> Result<&mut Writing, Refused> {
        if self.is_given(cell) { Err(Refused::Given) } else { Ok(&mut self.cells[cell.index()]) }
    }

    fn empty_cell(&mut self, cell: Cell) -> Result<&mut Writing, Refused> {
        Some(self.open_cell(cell)?).filter(|writing| writing.digit.is_none()).ok_or(Refused::Filled)
    }
}
