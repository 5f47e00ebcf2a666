//! Sudoku being played, typed in or practised.

mod action;
mod desk;
mod editor;
mod game;
mod hint;
mod jump;
mod life;
mod opening;
mod pen;
mod practice;
mod question;
mod report;
mod sheet;
mod spoilers;
mod stats;
mod view;

pub use action::Action;
pub use desk::Desk;
pub use editor::Editor;
pub use game::{Game, HintTaken};
pub use hint::{Hint, Lead, Stage};
pub use jump::Jump;
pub use life::{Ending, Event, Finish, Life, Round, Standing};
pub use opening::{Opening, Origin, daily_random};
pub use pen::Pen;
pub use practice::{Attempt, Practice, Practised};
pub use question::Question;
pub use report::Report;
pub use sheet::{Move, Refused, Sheet};
pub use spoilers::{Spoiler, Spoilers};
pub use stats::{DailyEntry, Fingerprint, LevelStats, Solve, Solves};
pub use view::{BoardView, CellView, Flaw, Role};
