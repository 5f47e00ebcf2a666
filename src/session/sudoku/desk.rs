//! A game on the desk, with the selection, the modes and whatever help is on show.

use super::{
    Action, BoardView, Finish, Flaw, Game, Hint, HintTaken, Move, Question, Report, Role, Stage,
};
use crate::engine::sudoku::{Candidate, CandidateSet, Cell, Digit};
use crate::session::settings::{Settings, Switch};
use std::time::Duration;

/// What a key of the keypad writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Digit(Digit),
    Eraser,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Desk {
    game: Game,
    selected: Option<Cell>,
    notes_mode: bool,
    /// What digit-first entry has picked up.
    pen: Option<Pen>,
    /// The digits that Check has found wrong. Each stays marked for as long as it stands.
    found_wrong: CandidateSet,
    hint: Option<Hint>,
    asking_where: bool,
}

impl Desk {
    pub fn new(game: Game) -> Self {
        let found_wrong = CandidateSet::EMPTY;
        Self {
            game,
            selected: None,
            notes_mode: false,
            pen: None,
            found_wrong,
            hint: None,
            asking_where: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub fn notes_mode(&self) -> bool {
        self.notes_mode
    }

    pub fn pen(&self) -> Option<Pen> {
        self.pen
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub fn add_time(&mut self, time: Duration) {
        self.game.add_time(time);
    }

    /// Takes over the same puzzle as another tab has played it on.
    pub fn catch_up(&mut self, mut newer: Game) {
        if newer.finish.is_none() {
            newer.elapsed = newer.elapsed.max(self.game.elapsed);
        }
        self.hint = self.hint.take().filter(|_| newer.sheet() == self.game.sheet());
        self.game = newer;
    }

    /// How many more of a digit the board needs.
    pub fn remaining(&self, digit: Digit) -> usize {
        9_usize.saturating_sub(self.game.sheet().grid().cells_with(digit).len())
    }

    pub fn view(&self, settings: &Settings) -> BoardView {
        let mut board =
            if self.game.paused { BoardView::hidden() } else { self.open_view(settings) };
        board.select(self.selected);
        board
    }

    fn open_view(&self, settings: &Settings) -> BoardView {
        let (sheet, grid) = (self.game.sheet(), self.game.sheet().grid());
        let mut board = BoardView::new(&grid, self.game.puzzle().givens());
        Cell::all().for_each(|cell| board[cell].notes = sheet.notes(cell));
        if settings.is_on(Switch::MarkRepeats) {
            board.mark_repeats(&grid);
        }
        for wrong in self.found_wrong.iter().filter(|wrong| grid[wrong.cell] == Some(wrong.digit)) {
            board[wrong.cell].flaw = Some(Flaw::of_wrong_digit(&grid, wrong.cell));
        }
        match &self.hint {
            Some(Hint::Step { step, position, stage }) => board.draw_step(step, position, *stage),
            Some(Hint::Mistake(Candidate { cell, .. }) | Hint::LostNote(cell)) => {
                board[*cell].role = Some(Role::Target)
            }
            None if settings.is_on(Switch::Highlights) && !sheet.is_solved() => {
                let digit = match self.pen {
                    Some(Pen::Digit(digit)) if settings.is_on(Switch::DigitFirst) => Some(digit),
                    _ => self.selected.and_then(|cell| grid[cell]),
                };
                board.highlight(self.selected, digit);
            }
            _ => {}
        }
        board
    }

    pub fn act(&mut self, action: Action, settings: &Settings) -> Option<Report> {
        let asking_where = std::mem::take(&mut self.asking_where);
        let digit_first = settings.is_on(Switch::DigitFirst);
        let report = match action {
            Action::Select(cell) => {
                self.selected = Some(cell);
                return None;
            }
            Action::Move(movement) => {
                self.selected =
                    Some(self.selected.map_or(Cell::default(), |cell| cell.moved(movement)));
                return None;
            }
            Action::DismissHint => return self.hint.take().map(|_| Report::HintDismissed),
            Action::TogglePause if self.game.finish.is_some() => self.ending(),
            Action::TogglePause => {
                (self.game.paused, self.hint) = (!self.game.paused, None);
                Report::Paused(self.game.paused)
            }
            _ if self.game.paused => Report::Paused(true),
            Action::Activate(cell) => {
                self.selected = Some(cell);
                let pen = self.pen.filter(|_| digit_first)?;
                let is_there = self.game.sheet().digit(cell).map(Pen::Digit) == Some(pen);
                self.write(if is_there { Pen::Eraser } else { pen }, self.notes_mode, settings)
            }
            Action::Jump(jump) => {
                let board = self.view(settings);
                let Some(cell) = jump.target(&board, self.selected) else {
                    return Some(Report::NowhereToJump(jump));
                };
                self.selected = Some(cell);
                Report::Landed(cell, board[cell])
            }
            Action::Write(Pen::Digit(digit)) if asking_where => {
                return self.act(Action::Ask(Question::Where(digit)), settings);
            }
            Action::Press(pen) if digit_first => {
                self.pen = Some(pen).filter(|_| self.pen != Some(pen));
                Report::Pen(self.pen)
            }
            Action::Press(pen) | Action::Write(pen) => self.write(pen, self.notes_mode, settings),
            Action::Note(digit) => self.write(Pen::Digit(digit), true, settings),
            Action::ToggleNotesMode => {
                self.notes_mode = !self.notes_mode;
                Report::NotesMode(self.notes_mode)
            }
            Action::FillNotes => self.play(Move::FillNotes, settings),
            Action::Clear => self.play(Move::Clear, settings),
            Action::GiveUp => self.play(Move::Reveal, settings),
            Action::Undo => {
                self.hint = None;
                self.game.undo().cloned().map_or(Report::NothingToUndo, Report::Undone)
            }
            Action::Redo => {
                self.hint = None;
                let report =
                    self.game.redo().cloned().map_or(Report::NothingToRedo, Report::Redone);
                if self.game.sheet().is_solved() { self.ending() } else { report }
            }
            Action::Rewind => {
                self.hint = None;
                self.game.assisted |= self.game.finish.is_none();
                Report::Rewound(self.game.rewind_to_correct())
            }
            Action::Check => self.check(),
            Action::Hint => self.advance_hint(settings),
            Action::Ask(question) => question.answer(
                &self.game.sheet().grid(),
                self.selected.unwrap_or_default(),
                self.game.elapsed,
            ),
            Action::AskWhere => {
                self.asking_where = true;
                Report::WhichDigit
            }
        };
        Some(report)
    }

    /// How the game ended, for a board that is complete.
    pub fn ending(&self) -> Report {
        match self.game.finish {
            Some(Finish::GaveUp) => Report::SolutionShown,
            _ => Report::Solved { elapsed: self.game.elapsed, assisted: self.game.assisted },
        }
    }

    fn write(&mut self, pen: Pen, as_note: bool, settings: &Settings) -> Report {
        if self.game.sheet().is_solved() {
            return self.ending();
        }
        let Some(cell) = self.selected else { return Report::NoSelection };
        let step = match pen {
            Pen::Eraser => Move::Erase(cell),
            Pen::Digit(digit) if as_note => Move::ToggleNote(Candidate { cell, digit }),
            Pen::Digit(digit) => Move::Enter {
                candidate: Candidate { cell, digit },
                tidy: settings.is_on(Switch::TidyNotes),
            },
        };
        self.play(step, settings)
    }

    fn play(&mut self, step: Move, settings: &Settings) -> Report {
        if let Err(refused) = self.game.play(step.clone()) {
            return Report::Refused(refused);
        }
        self.hint = None;
        let (sheet, grid) = (self.game.sheet(), self.game.sheet().grid());
        match step {
            _ if sheet.is_solved() => self.ending(),
            _ if grid.blanks().is_empty() => Report::FullButWrong,
            Move::ToggleNote(note) => Report::Notes(note.cell, sheet.notes(note.cell)),
            Move::Enter { candidate, .. } if settings.is_on(Switch::MarkRepeats) => {
                grid.repeat_at(candidate.cell).map_or(Report::Made(step), |repeat| {
                    Report::Repeats(candidate, repeat.house.kind())
                })
            }
            _ => Report::Made(step),
        }
    }

    fn check(&mut self) -> Report {
        let (sheet, grid) = (self.game.sheet(), self.game.sheet().grid());
        let entry = |cell| {
            Some((Candidate { cell, digit: grid[cell]? }, Flaw::of_wrong_digit(&grid, cell)))
        };
        let wrong: Vec<_> = sheet.wrong_cells().iter().filter_map(entry).collect();
        if sheet.is_solved() {
            return self.ending();
        }
        self.hint = None;
        if wrong.is_empty() {
            return Report::AllCorrect { left: grid.blanks().len() };
        }
        for &(candidate, flaw) in &wrong {
            self.found_wrong.insert(candidate);
            self.game.assisted |= flaw == Flaw::Differs && self.game.finish.is_none();
        }
        Report::Wrong(wrong)
    }

    fn advance_hint(&mut self, settings: &Settings) -> Report {
        let hint = match self.hint.take() {
            Some(Hint::Step { step, position, stage: Stage::Nudge }) => {
                Hint::Step { step, position, stage: Stage::Reasoning }
            }
            Some(hint) => {
                return match self.play(hint.remedy(settings.is_on(Switch::TidyNotes)), settings) {
                    Report::Made(step) => Report::HintApplied(step),
                    other => other,
                };
            }
            None => {
                let Some(hint) = Hint::for_game(&self.game) else { return self.ending() };
                self.note_help(&hint);
                hint
            }
        };
        self.hint = Some(hint.clone());
        Report::Hint(hint)
    }

    fn note_help(&mut self, hint: &Hint) {
        if let Hint::Mistake(wrong) = hint {
            self.found_wrong.insert(*wrong);
        }
        if self.game.finish.is_some() {
            return;
        }
        self.game.assisted = true;
        if let Hint::Step { step, .. } = hint {
            let cell = step.effect.candidates().cells().first().unwrap_or_default();
            let taken = HintTaken { technique: step.technique, cell };
            if !self.game.hints.contains(&taken) {
                self.game.hints.push(taken);
            }
        }
    }
}
