//! What the Hint button has to say about a game.

use super::{Game, Move};
use crate::engine::sudoku::{Candidate, Candidates, Cell, Effect, Step};

/// How much of a step has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The technique, and where to look.
    Nudge,
    /// The pattern alone. Lessons stop here on their way; hints do not.
    Pattern,
    /// The pattern, and what follows from it.
    Reasoning,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Nudge, Self::Pattern, Self::Reasoning];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This digit is not the solution's.
    Mistake(Candidate),
    /// The next step involves this cell, whose notes lack its true digit.
    LostNote(Cell),
    Step {
        step: Box<Step>,
        position: Box<Candidates>,
        stage: Stage,
    },
    /// Our techniques are stuck, and this is the digit on offer instead.
    Beyond(Candidate),
}

/// What the search for the next step found in a position. Searching is slow, so it is done elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lead {
    pub position: Candidates,
    pub step: Option<Step>,
}

impl Hint {
    /// The wrong digit that must go before any step can be trusted.
    pub fn mistake_in(game: &Game) -> Option<Self> {
        let cell = game.first_mistake()?;
        Some(Self::Mistake(Candidate { cell, digit: game.sheet().digit(cell)? }))
    }

    /// `None` once the puzzle is solved.
    pub fn following(Lead { position, step }: Lead, game: &Game) -> Option<Self> {
        let (sheet, solution) = (game.sheet(), game.puzzle().solution());
        let Some(step) = step else {
            let cell =
                position.open_cells().iter().min_by_key(|&cell| position.options(cell).len())?;
            return Some(Self::Beyond(Candidate { cell, digit: solution[cell]? }));
        };
        let has_lost_its_digit = |&cell: &Cell| {
            let notes = sheet.notes(cell);
            !notes.is_empty() && solution[cell].is_some_and(|digit| !notes.contains(digit))
        };
        Some(match step.cells().iter().find(has_lost_its_digit) {
            Some(cell) => Self::LostNote(cell),
            None => Self::Step {
                step: Box::new(step),
                position: Box::new(position),
                stage: Stage::Nudge,
            },
        })
    }

    /// The move that carries it out.
    pub fn remedy(&self, tidy: bool) -> Move {
        match self {
            Self::Mistake(wrong) => Move::Erase(wrong.cell),
            Self::LostNote(cell) => Move::RestoreNotes(*cell),
            &Self::Beyond(candidate) => Move::Enter { candidate, tidy },
            Self::Step { step, .. } => match step.effect {
                Effect::Place(candidate) => Move::Enter { candidate, tidy },
                Effect::Remove(candidates) => Move::Strike(Box::new(candidates)),
            },
        }
    }
}
