//! The desk as the board shows it.

use super::state::Desk;
use crate::engine::sudoku::{Cell, Digit};
use crate::session::settings::{Settings, Switch};
use crate::session::sudoku::hint::Hint;
use crate::session::sudoku::pen::Pen;
use crate::session::sudoku::tools::Light;
use crate::session::sudoku::view::{BoardView, Flaw, Role};

impl Desk {
    pub fn view(&self, settings: &Settings) -> BoardView {
        let mut board =
            if self.game.is_paused() { BoardView::hidden() } else { self.open_view(settings) };
        board.select_several(self.selection);
        board
    }

    fn open_view(&self, settings: &Settings) -> BoardView {
        let (sheet, grid) = (self.game.sheet(), self.game.sheet().grid());
        let mut board = BoardView::new(&grid, self.game.puzzle().givens());
        for cell in Cell::all() {
            board[cell].show(sheet.face(cell));
            board[cell].is_tentative = sheet.is_tentative(cell) && !sheet.is_solved();
        }
        if settings.is_on(Switch::MarkRepeats) {
            board.mark_repeats(&grid);
        }
        for wrong in self.game.found_wrong.iter().filter(|it| grid[it.cell] == Some(it.digit)) {
            board[wrong.cell].flaw = Some(Flaw::of_wrong_digit(&grid, wrong.cell));
        }
        match self.hint() {
            Some(Hint::Mistake(at) | Hint::LostNote(at)) => {
                board[at.cell].role = Some(Role::Target)
            }
            Some(hint) => {
                if let Some((advice, page)) = hint.advice().zip(hint.page()) {
                    board.lie_under(&page.drawing, &advice.position);
                }
            }
            None if sheet.is_solved() => {}
            None => self.highlight(&mut board, settings),
        }
        board
    }

    fn highlight(&self, board: &mut BoardView, settings: &Settings) {
        let is_on = settings.is_on(Switch::Highlights);
        let around = self.selection.cells().only().filter(|_| is_on);
        match self.game.tools.light {
            Some(Light::Digit(digit)) => board.highlight(around, Some(digit)),
            Some(Light::Pairs) => {
                board.highlight(around, None);
                Cell::all().for_each(|cell| board[cell].is_pair = board[cell].notes.len() == 2);
            }
            None => board.highlight(around, self.chosen_digit(settings).filter(|_| is_on)),
        }
    }

    fn chosen_digit(&self, settings: &Settings) -> Option<Digit> {
        match (self.pen, self.selected()) {
            (Some(Pen::Digit(digit)), None) => Some(digit),
            (Some(Pen::Digit(digit)), _) if settings.is_on(Switch::DigitFirst) => Some(digit),
            (_, cell) => self.game.sheet().digit(cell?),
        }
    }
}
