//! Sudoku being played, typed in or practised.

mod action;
mod by_ear;
mod desk;
mod editor;
mod game;
mod hint;
mod practice;
mod report;
mod sheet;
mod stats;
mod view;

pub use action::Action;
pub use by_ear::{Jump, Question};
pub use desk::{Desk, Pen};
pub use editor::Editor;
pub use game::{Finish, Game, HintTaken, Origin, daily_random};
pub use hint::{Hint, Stage};
pub use practice::{Attempt, Practice, Practised};
pub use report::Report;
pub use sheet::{Move, Refused, Sheet};
pub use stats::{Fingerprint, LevelStats, Solve, Solves};
pub use view::{BoardView, CellView, Flaw, Role};
