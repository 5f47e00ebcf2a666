//! The session as the board shows it.

use super::state::SudokuSession;
use crate::engine::sudoku::{Cell, Digit};
use crate::session::settings::{Settings, Switch};
use crate::session::sudoku::hint::Hint;
use crate::session::sudoku::pen::Pen;
use crate::session::sudoku::tools::Highlight;
use crate::session::sudoku::view::{BoardView, Flaw, Role};

impl SudokuSession {
    pub fn view(&self, settings: &Settings) -> BoardView {
        let mut view =
            if self.game.is_paused() { BoardView::hidden() } else { self.open_view(settings) };
        view.select_several(self.selection);
        view
    }

    fn open_view(&self, settings: &Settings) -> BoardView {
        let (board, grid) = (self.game.board(), self.game.board().grid());
        let mut view = BoardView::new(&grid, self.game.puzzle().givens());
        for cell in Cell::all() {
            let contents = board.visible(cell);
            let hides_notes = self.game.tools.hides_notes;
            view[cell].show(if hides_notes { contents.without_notes() } else { contents });
            view[cell].is_tentative = board.is_tentative(cell) && !board.is_solved();
        }
        if settings.is_on(Switch::MarkRepeats) {
            view.mark_repeats(&grid);
        }
        for wrong in self.game.found_wrong.iter().filter(|it| grid[it.cell] == Some(it.digit)) {
            view[wrong.cell].flaw = Some(Flaw::of_wrong_digit(&grid, wrong.cell));
        }
        match self.hint() {
            Some(Hint::Mistake(at) | Hint::LostNote(at)) => view[at.cell].role = Some(Role::Target),
            Some(hint) => {
                if let Some((step, page)) = hint.step().zip(hint.page()) {
                    view.prepare_for(&page.drawing, &step.position);
                }
            }
            None if board.is_solved() => {}
            None => self.highlight(&mut view, settings),
        }
        view
    }

    fn highlight(&self, view: &mut BoardView, settings: &Settings) {
        let is_on = settings.is_on(Switch::Highlights);
        let around = self.selection.cells().only().filter(|_| is_on);
        match self.game.tools.highlight {
            Some(Highlight::Digit(digit)) => view.highlight(around, Some(digit)),
            Some(Highlight::Pairs) => {
                view.highlight(around, None);
                Cell::all().for_each(|cell| view[cell].is_pair = view[cell].notes.len() == 2);
            }
            None => view.highlight(around, self.chosen_digit(settings).filter(|_| is_on)),
        }
    }

    fn chosen_digit(&self, settings: &Settings) -> Option<Digit> {
        match (self.pen, self.selected()) {
            (Some(Pen::Digit(digit)), None) => Some(digit),
            (Some(Pen::Digit(digit)), _) if settings.is_on(Switch::DigitFirst) => Some(digit),
            (_, cell) => self.game.board().digit(cell?),
        }
    }
}
