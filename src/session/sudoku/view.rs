//! What each cell shows: a pure projection, shared by the game, the editor and the lessons.

use super::Stage;
use crate::engine::sudoku::{
    Candidates, Cell, CellSet, Digit, DigitSet, Effect, Grid, HouseKind, Step,
};
use std::ops::{Index, IndexMut};

/// Why a digit is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Repeats(HouseKind),
    /// It breaks no rule yet, but is not the solution's.
    Differs,
}

impl Flaw {
    /// What to say of a digit that is known to be wrong.
    pub fn of_wrong_digit(grid: &Grid, cell: Cell) -> Self {
        grid.repeat_at(cell).map_or(Self::Differs, |repeat| Self::Repeats(repeat.house.kind()))
    }
}

/// A cell's part in the step on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It lies where the player is asked to look.
    Region,
    Evidence,
    /// The step changes it.
    Target,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub digit: Option<Digit>,
    pub is_given: bool,
    pub flaw: Option<Flaw>,
    pub notes: DigitSet,
    /// Whether `notes` are the true candidates, not the player's own.
    pub shows_candidates: bool,
    /// The candidates that are a step's evidence.
    pub ringed: DigitSet,
    /// The candidates that a step removes.
    pub crossed: DigitSet,
    pub role: Option<Role>,
    pub is_selected: bool,
    /// Whether it shares a house with the selected cell.
    pub is_peer: bool,
    /// Whether it holds the digit in focus.
    pub is_twin: bool,
    /// Whether the game is paused.
    pub is_hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardView([CellView; 81]);

impl Default for BoardView {
    fn default() -> Self {
        Self([CellView::default(); 81])
    }
}

impl Index<Cell> for BoardView {
    type Output = CellView;

    fn index(&self, cell: Cell) -> &CellView {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for BoardView {
    fn index_mut(&mut self, cell: Cell) -> &mut CellView {
        &mut self.0[cell.index()]
    }
}

impl BoardView {
    pub fn new(grid: &Grid, givens: &Grid) -> Self {
        let mut board = Self::default();
        for cell in Cell::all() {
            (board[cell].digit, board[cell].is_given) = (grid[cell], givens[cell].is_some());
        }
        board
    }

    pub fn hidden() -> Self {
        Self([CellView { is_hidden: true, ..CellView::default() }; 81])
    }

    /// A position from a lesson. Singles are found without candidates; the rest need them.
    pub fn of_lesson(position: &Candidates, step: &Step) -> Self {
        let mut board = Self::new(position.grid(), position.grid());
        if !step.technique.is_single() {
            board.show_candidates(position, CellSet::ALL);
        }
        board
    }

    pub fn selected(&self) -> Option<Cell> {
        Cell::all().find(|&cell| self[cell].is_selected)
    }

    pub fn select(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell {
            self[cell].is_selected = true;
        }
    }

    pub fn mark_repeats(&mut self, grid: &Grid) {
        for cell in Cell::all() {
            self[cell].flaw = grid.repeat_at(cell).map(|repeat| Flaw::Repeats(repeat.house.kind()));
        }
    }

    pub fn highlight(&mut self, around: Option<Cell>, digit: Option<Digit>) {
        let peers = around.map_or(CellSet::EMPTY, Cell::peers);
        for cell in Cell::all() {
            self[cell].is_peer = peers.contains(cell);
            self[cell].is_twin = digit.is_some() && self[cell].digit == digit;
        }
    }

    pub fn draw_step(&mut self, step: &Step, position: &Candidates, stage: Stage) {
        let region = step.pattern.houses().cells();
        if stage == Stage::Nudge {
            return self.cast(step.pattern.where_to_look(), Role::Region);
        }
        self.cast(region, Role::Region);
        if step.technique.is_single() {
            self.cast(step.pattern.blockers(position.grid()), Role::Evidence);
            self.show_candidates(position, step.removed_earlier(position).cells());
        } else {
            self.show_candidates(position, region | step.cells());
            self.cast(step.evidence.cells(), Role::Evidence);
        }
        if stage == Stage::Reasoning || !step.technique.is_single() {
            self.show_candidates(position, step.cells());
            step.evidence
                .cells()
                .iter()
                .for_each(|cell| self[cell].ringed = step.evidence.in_cell(cell));
        }
        if stage == Stage::Reasoning {
            let changed = step.effect.candidates();
            // A hidden subset changes its own cells, which stay evidence.
            let own_cells =
                if step.technique.is_single() { CellSet::EMPTY } else { step.evidence.cells() };
            self.cast(changed.cells() - own_cells, Role::Target);
            if let Effect::Remove(removed) = step.effect {
                removed.cells().iter().for_each(|cell| self[cell].crossed = removed.in_cell(cell));
            }
        }
    }

    fn cast(&mut self, cells: CellSet, role: Role) {
        cells.iter().for_each(|cell| self[cell].role = Some(role));
    }

    fn show_candidates(&mut self, position: &Candidates, cells: CellSet) {
        for cell in cells & position.open_cells() {
            (self[cell].notes, self[cell].shows_candidates) = (position.options(cell), true);
        }
    }
}
