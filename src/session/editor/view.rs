//! What each cell of a draft shows.

use super::draft::Draft;
use crate::engine::sudoku::{Cell, CellSet, Position};
use crate::session::sudoku::BoardView;

pub fn preview(position: &Position) -> BoardView {
    let mut board = BoardView::new(&position.grid(), &position.givens);
    for cell in Cell::all() {
        board[cell].notes = position.notes.in_cell(cell);
    }
    board.mark_repeats(&position.grid());
    board
}

pub fn board_view(draft: &Draft, suspects: CellSet) -> BoardView {
    let mut board = preview(&draft.position);
    for cell in draft.doubts | suspects {
        board[cell].is_doubtful = true;
    }
    board.select(Some(draft.cursor()));
    board
}
