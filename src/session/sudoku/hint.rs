//! What the Hint button has to say about a game.

use super::game::Game;
use super::moves::Move;
use super::search::Lead;
use super::sheet::Sheet;
use crate::engine::sudoku::explain::Method;
use crate::engine::sudoku::{Candidate, CandidateSet, Candidates, CellSet, DigitSet, Effect};
use crate::session::walk::{Page, Walk};
use std::sync::Arc;

/// A deduction, ready to be told.
#[derive(Debug, PartialEq, Eq)]
pub struct Advice {
    pub method: Method,
    pub effect: Effect,
    pub position: Candidates,
    pub walk: Walk,
}

impl From<Lead> for Advice {
    fn from(Lead { position, deduction }: Lead) -> Self {
        let walk = Walk::new(&deduction, &position);
        Self { method: deduction.method, effect: deduction.effect, position, walk }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This digit is not the solution's.
    Mistake(Candidate),
    /// The player has ruled out this candidate, which is the solution's.
    LostNote(Candidate),
    /// The technique, and where to look.
    Nudge(Arc<Advice>),
    /// The reasoning, open at the page with this index.
    Reasoning(Arc<Advice>, usize),
}

/// A way through the pages of a reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Previous,
    Next,
}

impl Hint {
    /// What must be put right before any step can be trusted.
    pub fn mistake_in(game: &Game) -> Option<Self> {
        let wrong = game.first_mistake().map(Self::Mistake);
        wrong.or_else(|| game.sheet().lost_candidate().map(Self::LostNote))
    }

    pub fn advice(&self) -> Option<&Advice> {
        match self {
            Self::Nudge(advice) | Self::Reasoning(advice, _) => Some(advice),
            Self::Mistake(_) | Self::LostNote(_) => None,
        }
    }

    /// What it says and draws now, unless it is about a mistake.
    pub fn page(&self) -> Option<&Page> {
        match self {
            Self::Nudge(advice) => Some(&advice.walk.nudge),
            Self::Reasoning(advice, index) => advice.walk.pages.get(*index),
            Self::Mistake(_) | Self::LostNote(_) => None,
        }
    }

    /// How far it has been told: 0 at first, and then the number of the reasoning's page.
    pub fn stage(&self) -> usize {
        if let Self::Reasoning(_, index) = self { index + 1 } else { 0 }
    }

    /// The page's index and the number of pages, in a reasoning that has several.
    pub fn place(&self) -> Option<(usize, usize)> {
        let Self::Reasoning(advice, index) = self else { return None };
        Some((*index, advice.walk.pages.len())).filter(|&(_, total)| total > 1)
    }

    /// Whether its text names a row or a column, so that the board should number them.
    pub fn cites_lines(&self) -> bool {
        self.page().is_none_or(Page::cites_lines)
    }

    /// The hint a page back or on, if it has such a page. The nudge comes before the first.
    pub fn turned(&self, turn: Turn) -> Option<Self> {
        let (advice, index) = match (self, turn) {
            (Self::Nudge(advice), Turn::Next) => (advice, 0),
            (Self::Reasoning(advice, index), Turn::Next) => (advice, index + 1),
            (Self::Reasoning(advice, 0), Turn::Previous) => {
                return Some(Self::Nudge(advice.clone()));
            }
            (Self::Reasoning(advice, index), Turn::Previous) => (advice, index - 1),
            _ => return None,
        };
        (index < advice.walk.pages.len()).then(|| Self::Reasoning(advice.clone(), index))
    }

    /// The move that carries it out.
    pub(super) fn remedy(&self, sheet: &Sheet, tidy: bool) -> Move {
        match self {
            Self::Mistake(wrong) => Move::Erase(CellSet::of(wrong.cell)),
            Self::LostNote(lost) => Move::Note(lost.digit, CellSet::of(lost.cell)),
            Self::Nudge(advice) | Self::Reasoning(advice, _) => match advice.effect {
                Effect::Place(candidate) => Move::Enter { candidate, tidy },
                Effect::Remove(removed) => {
                    // Filling in these cells must not bring back what the search passed over.
                    let passed_over = sheet.candidates().all() - advice.position.all();
                    let here = CandidateSet::product(DigitSet::ALL, removed.cells());
                    Move::Strike(Box::new(removed | (passed_over & here)))
                }
            },
        }
    }
}
