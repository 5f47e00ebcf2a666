//! One puzzle from start to finish: the facts that are saved.

use super::sheet::Reversal;
use super::{Move, Refused, Sheet};
use crate::engine::history::History;
use crate::engine::random::Random;
use crate::engine::sudoku::{Cell, Level, Puzzle, Technique};
use crate::session::day::Day;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Generated,
    Daily(Day),
    Imported,
}

/// The source that makes a day's puzzle the same for everyone.
pub fn daily_random(day: Day, level: Level) -> Random {
    Random::from_seed(u64::from(day.0) << 8 | level as u64)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Solved,
    GaveUp,
}

/// Where the player asked for a hint, and the technique it taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintTaken {
    pub technique: Technique,
    pub cell: Cell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Edit {
    step: Move,
    reversal: Reversal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    sheet: Sheet,
    history: History<Edit>,
    hardest: Option<Technique>,
    pub origin: Origin,
    pub elapsed: Duration,
    pub paused: bool,
    /// Whether a hint, or a check that only the solution could make, has helped.
    pub assisted: bool,
    pub hints: Vec<HintTaken>,
    /// How it first ended. Undo does not take that back.
    pub finish: Option<Finish>,
}

impl Game {
    pub fn new(puzzle: Puzzle, origin: Origin) -> Self {
        Self {
            sheet: Sheet::new(puzzle),
            history: History::default(),
            hardest: puzzle.hardest_technique(),
            origin,
            elapsed: Duration::ZERO,
            paused: false,
            assisted: false,
            hints: Vec::new(),
            finish: None,
        }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.sheet.puzzle()
    }

    pub fn hardest_technique(&self) -> Option<Technique> {
        self.hardest
    }

    pub fn level(&self) -> Level {
        self.hardest.map_or(Level::Beyond, Technique::level)
    }

    /// Every move, oldest first, those that are undone included.
    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.history.all().iter().map(|edit| &edit.step)
    }

    /// How many moves undo can take back.
    pub fn undoable(&self) -> usize {
        self.history.applied().len()
    }

    /// How many moves redo can bring back.
    pub fn redoable(&self) -> usize {
        self.history.undone().len()
    }

    /// Whether it is begun and not finished, and so worth keeping.
    pub fn is_under_way(&self) -> bool {
        self.finish.is_none() && !self.history.all().is_empty()
    }

    pub fn clock_runs(&self) -> bool {
        self.finish.is_none() && !self.paused
    }

    pub fn add_time(&mut self, time: Duration) {
        if self.clock_runs() {
            self.elapsed = self.elapsed.saturating_add(time);
        }
    }

    pub fn play(&mut self, step: Move) -> Result<(), Refused> {
        let reversal = self.sheet.apply(&step)?;
        if self.finish.is_none() && self.sheet.is_solved() {
            self.finish = Some(if step == Move::Reveal { Finish::GaveUp } else { Finish::Solved });
        }
        self.history.push(Edit { step, reversal });
        Ok(())
    }

    pub fn undo(&mut self) -> Option<&Move> {
        let edit = self.history.undo()?;
        self.sheet.revert(&edit.reversal);
        Some(&edit.step)
    }

    pub fn redo(&mut self) -> Option<&Move> {
        let edit = self.history.redo()?;
        // The sheet is as it was when the move was first made, so it applies as it did then.
        self.sheet.apply(&edit.step).ok()?;
        Some(&edit.step)
    }

    /// Undoes moves until no digit is wrong, and says how many that took.
    pub fn rewind_to_correct(&mut self) -> usize {
        let before = self.undoable();
        while !self.sheet.wrong_cells().is_empty() && self.undo().is_some() {}
        before - self.undoable()
    }

    /// The wrong digit that has stood on the board longest.
    pub fn first_mistake(&self) -> Option<Cell> {
        let mut wrong = self.sheet.wrong_cells();
        for edit in self.history.applied().iter().rev() {
            match edit.step {
                _ if wrong.len() <= 1 => break,
                Move::Enter { candidate, .. } => wrong = wrong.without(candidate.cell),
                _ => {}
            }
        }
        wrong.first()
    }
}
