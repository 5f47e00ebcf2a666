//! A game on the desk, with the selection, the modes and whatever help is on show.

use super::{
    Action, BoardView, Event, Flaw, Game, Hint, HintTaken, Lead, Move, Pen, Question, Report, Role,
    Stage,
};
use crate::engine::sudoku::{Candidate, Cell, Digit};
use crate::session::settings::{Settings, Switch};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Desk {
    game: Game,
    selected: Option<Cell>,
    /// What digit-first entry has picked up.
    pen: Option<Pen>,
    hint: Option<Hint>,
    lead: Option<Box<Lead>>,
    asking_where: bool,
}

impl Desk {
    pub fn new(game: Game) -> Self {
        Self { game, selected: None, pen: None, hint: None, lead: None, asking_where: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub fn pen(&self) -> Option<Pen> {
        self.pen
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// Tells the game of something that did not happen on the desk.
    pub fn note(&mut self, event: Event) {
        self.game.note(event);
    }

    /// Takes the answer to a [`Report::Searching`]. The next hint uses it, if it still fits.
    pub fn follow(&mut self, lead: Lead) {
        self.lead = Some(Box::new(lead));
    }

    /// Takes over the same puzzle as another tab has played it on.
    pub fn catch_up(&mut self, mut newer: Game) {
        if newer.round().replays == self.game.round().replays {
            newer.catch_up_to(self.game.elapsed());
        }
        self.hint =
            self.hint.take().filter(|_| newer.sheet() == self.game.sheet() && !newer.is_paused());
        self.game = newer;
    }

    /// How many more of a digit the board needs.
    pub fn remaining(&self, digit: Digit) -> usize {
        9_usize.saturating_sub(self.game.sheet().grid().cells_with(digit).len())
    }

    pub fn view(&self, settings: &Settings) -> BoardView {
        let mut board =
            if self.game.is_paused() { BoardView::hidden() } else { self.open_view(settings) };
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
        for wrong in
            self.game.found_wrong.iter().filter(|wrong| grid[wrong.cell] == Some(wrong.digit))
        {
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
            Action::TogglePause => {
                self.hint = None;
                self.game.note(Event::PauseToggled);
                self.ending().unwrap_or(Report::Paused(self.game.is_paused()))
            }
            _ if self.game.is_paused() => Report::Paused(true),
            Action::Activate(cell) => {
                self.selected = Some(cell);
                let pen = self.pen.filter(|_| digit_first)?;
                let is_there = self.game.sheet().digit(cell).map(Pen::Digit) == Some(pen);
                self.write(if is_there { Pen::Eraser } else { pen }, self.game.notes_mode, settings)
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
            Action::Press(pen) | Action::Write(pen) => {
                self.write(pen, self.game.notes_mode, settings)
            }
            Action::Note(digit) => self.write(Pen::Digit(digit), true, settings),
            Action::ToggleNotesMode => {
                self.game.notes_mode = !self.game.notes_mode;
                Report::NotesMode(self.game.notes_mode)
            }
            Action::FillNotes => self.play(Move::FillNotes, settings),
            Action::Clear => self.play(Move::Clear, settings),
            Action::GiveUp => self.ending().unwrap_or_else(|| self.play(Move::Reveal, settings)),
            Action::Undo => {
                self.travel(|game| game.undo().map_or(Report::NothingToUndo, Report::Undone))
            }
            Action::Redo => {
                self.travel(|game| game.redo().map_or(Report::NothingToRedo, Report::Redone))
            }
            Action::Rewind => {
                self.game.note(Event::Helped);
                self.travel(|game| Report::Rewound(game.rewind_to_correct()))
            }
            Action::Replay => {
                self.game.ending()?;
                *self = Self::new(self.game.replay());
                Report::ReplayBegun
            }
            Action::Check => self.check(),
            Action::Hint => self.advance_hint(settings)?,
            Action::Ask(question) => question.answer(
                &self.game.sheet().grid(),
                self.selected.unwrap_or_default(),
                self.game.elapsed(),
            ),
            Action::AskWhere => {
                self.asking_where = true;
                Report::WhichDigit
            }
        };
        Some(report)
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Report> {
        self.game.ending().map(Report::Ended)
    }

    /// Changes the board, and gives its report unless that has begun or ended a round.
    fn travel(&mut self, change: impl FnOnce(&mut Game) -> Report) -> Report {
        let was_finished = self.game.ending().is_some();
        let report = change(&mut self.game);
        if !matches!(report, Report::Refused(_)) {
            self.hint = None;
        }
        match self.ending() {
            Some(ending) if !was_finished => ending,
            None if was_finished => Report::ReplayBegun,
            _ => report,
        }
    }

    fn write(&mut self, pen: Pen, as_note: bool, settings: &Settings) -> Report {
        if let Some(ending) = self.ending() {
            return ending;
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
        let play = |game: &mut Game| {
            game.play(step.clone()).map_or_else(Report::Refused, |()| Report::Made(step))
        };
        let step = match self.travel(play) {
            Report::Made(step) => step,
            other => return other,
        };
        let (sheet, grid) = (self.game.sheet(), self.game.sheet().grid());
        match step {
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
        if let Some(ending) = self.ending() {
            return ending;
        }
        self.hint = None;
        if wrong.is_empty() {
            return Report::AllCorrect { left: grid.blanks().len() };
        }
        for &(candidate, flaw) in &wrong {
            self.game.found_wrong.insert(candidate);
            if flaw == Flaw::Differs {
                self.game.note(Event::Helped);
            }
        }
        Report::Wrong(wrong)
    }

    fn advance_hint(&mut self, settings: &Settings) -> Option<Report> {
        let hint = match self.hint.take() {
            Some(Hint::Step { step, position, stage: Stage::Nudge }) => {
                Hint::Step { step, position, stage: Stage::Reasoning }
            }
            Some(hint) => {
                let remedy = hint.remedy(settings.is_on(Switch::TidyNotes));
                return Some(match self.play(remedy, settings) {
                    Report::Made(step) => Report::HintApplied(step),
                    other => other,
                });
            }
            None if self.game.ending().is_some() => return self.ending(),
            None => {
                let position = self.game.sheet().candidates();
                let lead = self.lead.take().filter(|lead| lead.position == position);
                let hint = match (Hint::mistake_in(&self.game), lead) {
                    (Some(mistake), _) => mistake,
                    (None, Some(lead)) => Hint::following(*lead, &self.game)?,
                    (None, None) => return Some(Report::Searching(Box::new(position))),
                };
                self.note_help(&hint);
                hint
            }
        };
        self.hint = Some(hint.clone());
        Some(Report::Hint(hint))
    }

    fn note_help(&mut self, hint: &Hint) {
        self.game.note(Event::Helped);
        match hint {
            Hint::Mistake(wrong) => self.game.found_wrong.insert(*wrong),
            Hint::Step { step, .. } => {
                let cell = step.effect.candidates().cells().first().unwrap_or_default();
                self.game.note_hint(HintTaken { technique: step.technique, cell });
            }
            Hint::LostNote(_) | Hint::Beyond(_) => {}
        }
    }
}
