//! The choices that a game is played under.

use crate::engine::tictactoe::{Difficulty, Mark, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Computer,
    TwoPlayers,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Computer, Self::TwoPlayers];

    pub fn slug(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::TwoPlayers => "two-players",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub rules: Rules,
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// The player's mark against the computer.
    pub side: Mark,
}

impl Options {
    pub fn is_computer(self, mark: Mark) -> bool {
        self.mode == Mode::Computer && mark != self.side
    }
}
