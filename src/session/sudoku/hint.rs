//! What the Hint button has to say about a game.

use super::board::Board;
use super::game::Game;
use super::moves::Move;
use crate::engine::sudoku::explain::Method;
use crate::engine::sudoku::{Candidate, CandidateSet, Candidates, CellSet, DigitSet, Effect};
use crate::session::pages::WordedPage;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A deduction, with the pages that tell it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExplainedStep {
    pub method: Method,
    pub effect: Effect,
    /// The candidates that it was found among.
    pub position: Candidates,
    /// The method, and where to look.
    pub nudge: WordedPage,
    pub reasoning: Vec<WordedPage>,
}

/// A hint on show: its stage, and the page that is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This digit is not the solution's.
    Mistake(Candidate),
    /// The player has ruled out this candidate, which is the solution's.
    LostNote(Candidate),
    /// The technique, and where to look.
    Nudge(Arc<ExplainedStep>),
    /// The reasoning, open at the page with this index.
    Reasoning(Arc<ExplainedStep>, usize),
}

/// A way through the pages of a reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Previous,
    Next,
}

impl Hint {
    /// What must be put right before any step can be trusted.
    pub fn mistake_in(game: &Game) -> Option<Self> {
        let wrong = game.first_mistake().map(Self::Mistake);
        wrong.or_else(|| game.board().lost_candidate().map(Self::LostNote))
    }

    pub fn step(&self) -> Option<&ExplainedStep> {
        match self {
            Self::Nudge(step) | Self::Reasoning(step, _) => Some(step),
            Self::Mistake(_) | Self::LostNote(_) => None,
        }
    }

    /// What it says and draws now, unless it is about a mistake.
    pub fn page(&self) -> Option<&WordedPage> {
        match self {
            Self::Nudge(step) => Some(&step.nudge),
            Self::Reasoning(step, index) => step.reasoning.get(*index),
            Self::Mistake(_) | Self::LostNote(_) => None,
        }
    }

    /// How far it has been told: 0 at first, and then the number of the reasoning's page.
    pub fn stage(&self) -> usize {
        if let Self::Reasoning(_, index) = self { index + 1 } else { 0 }
    }

    /// The page's index and the number of pages, in a reasoning that has several.
    pub fn place(&self) -> Option<(usize, usize)> {
        let Self::Reasoning(step, index) = self else { return None };
        Some((*index, step.reasoning.len())).filter(|&(_, total)| total > 1)
    }

    /// Whether its text names a row or a column, so that the board should number them.
    pub fn cites_lines(&self) -> bool {
        self.page().is_none_or(|page| page.cites_lines)
    }

    /// The hint a page back or on, if it has such a page. The nudge comes before the first.
    pub fn turned(&self, direction: Direction) -> Option<Self> {
        let (step, index) = match (self, direction) {
            (Self::Nudge(step), Direction::Next) => (step, 0),
            (Self::Reasoning(step, index), Direction::Next) => (step, index + 1),
            (Self::Reasoning(step, 0), Direction::Previous) => {
                return Some(Self::Nudge(step.clone()));
            }
            (Self::Reasoning(step, index), Direction::Previous) => (step, index - 1),
            _ => return None,
        };
        (index < step.reasoning.len()).then(|| Self::Reasoning(step.clone(), index))
    }

    /// The move that carries it out.
    pub(super) fn to_move(&self, board: &Board, tidy: bool) -> Move {
        match self {
            Self::Mistake(wrong) => Move::Erase(CellSet::of(wrong.cell)),
            Self::LostNote(lost) => Move::Note(lost.digit, CellSet::of(lost.cell)),
            Self::Nudge(step) | Self::Reasoning(step, _) => match step.effect {
                Effect::Place(candidate) => Move::Enter { candidate, tidy },
                Effect::Remove(removed) => {
                    // Filling in these cells must not bring back what the search passed over.
                    let passed_over = board.candidates().all() - step.position.all();
                    let here = CandidateSet::product(DigitSet::ALL, removed.cells());
                    Move::Strike(Box::new(removed | (passed_over & here)))
                }
            },
        }
    }
}
