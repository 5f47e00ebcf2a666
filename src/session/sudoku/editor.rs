//! Typing in a puzzle from elsewhere.

use super::{BoardView, Pen};
use crate::engine::sudoku::reader::{Fault, check};
use crate::engine::sudoku::{Cell, Digit, Grid, Puzzle};
use crate::session::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Editor {
    pub grid: Grid,
    pub cursor: Cell,
}

impl Default for Editor {
    fn default() -> Self {
        Self::new(Grid::EMPTY)
    }
}

impl Editor {
    pub fn new(grid: Grid) -> Self {
        Self { grid, cursor: Cell::default() }
    }

    /// Writes in the cursor's cell and moves on, as in a line of text.
    pub fn write(&mut self, pen: Pen) {
        self.grid[self.cursor] = match pen {
            Pen::Digit(digit) => Some(digit),
            Pen::Eraser => None,
        };
        self.cursor = Cell::new(self.cursor.index() + 1).unwrap_or(self.cursor);
    }

    /// Erases the cursor's digit or, if there is none, steps back and erases that one.
    pub fn backspace(&mut self) {
        if self.grid[self.cursor].is_none() {
            self.cursor = Cell::new(self.cursor.index().saturating_sub(1)).unwrap_or(self.cursor);
        }
        self.grid[self.cursor] = None;
    }

    /// Carries out a key, and says whether it meant anything here.
    pub fn press(&mut self, key: Key) -> bool {
        match key {
            Key::Number(number) | Key::ShiftedNumber(number) => {
                self.write(Digit::new(number).map_or(Pen::Eraser, Pen::Digit));
            }
            Key::Space => self.write(Pen::Eraser),
            Key::Erase => self.backspace(),
            Key::Move(movement) | Key::ShiftedMove(movement) => {
                self.cursor = self.cursor.moved(movement)
            }
            _ => return false,
        }
        true
    }

    /// `None` until something has been typed.
    pub fn verdict(&self) -> Option<Result<Puzzle, Fault>> {
        (self.grid != Grid::EMPTY).then(|| check(self.grid))
    }

    pub fn view(&self) -> BoardView {
        let mut board = BoardView::new(&self.grid, &Grid::EMPTY);
        board.mark_repeats(&self.grid);
        board.select(Some(self.cursor));
        board
    }
}
