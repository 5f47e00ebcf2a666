//! A game's status, from new to finished and played again. Every transition is in [`GameState::after`].

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Solved,
    GaveUp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// Generated and untouched: the only game that may be dropped without asking.
    #[default]
    New,
    Playing,
    Paused,
    /// The board is complete, and stays so for as long as the game is finished.
    Finished(Finish),
}

/// One go at a puzzle. Only the first can count in the records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// How many rounds came before it.
    pub replays: u32,
    pub time: Duration,
    /// Whether a hint, or a check that only the solution could make, has helped.
    pub assisted: bool,
}

impl Round {
    pub fn is_replay(self) -> bool {
        self.replays > 0
    }

    fn next(self) -> Self {
        Self { replays: self.replays.saturating_add(1), ..Self::default() }
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub finish: Finish,
    pub round: Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player did something that is worth keeping.
    Touched,
    TimePassed(Duration),
    Helped,
    PauseToggled,
    /// A move completed the board.
    Completed(Finish),
    /// Undo or redo led back to a complete board.
    Returned,
    /// A complete board was opened up again.
    Reopened,
    /// The puzzle turns out to have had help in another game.
    HelpedBefore,
    /// The puzzle turns out to have had its first result in another game.
    Preceded,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameState {
    pub status: Status,
    pub round: Round,
    /// The ending that this replay began from, which undo or redo can return to.
    pub left: Option<Ending>,
}

impl GameState {
    pub fn ended(Ending { finish, round }: Ending) -> Self {
        Self { status: Status::Finished(finish), round, left: None }
    }

    pub fn ending(self) -> Option<Ending> {
        let Status::Finished(finish) = self.status else { return None };
        Some(Ending { finish, round: self.round })
    }

    #[must_use]
    pub fn after(self, event: Event) -> Self {
        let Self { status, round, left } = self;
        match (status, event) {
            (_, Event::Preceded) => {
                Self { round: Round { replays: round.replays.max(1), ..round }, ..self }
            }
            (_, Event::HelpedBefore) => Self { round: Round { assisted: true, ..round }, ..self },
            (Status::Finished(_), Event::Reopened) => {
                Self { status: Status::Playing, round: round.next(), left: self.ending() }
            }
            (Status::Finished(_), _) | (_, Event::Reopened) => self,

            (_, Event::Completed(finish)) => Self::ended(Ending { finish, round }),
            (_, Event::Returned) => {
                Self::ended(left.unwrap_or(Ending { finish: Finish::Solved, round }))
            }
            (_, Event::Helped) => self.after(Event::HelpedBefore).after(Event::Touched),

            (Status::Paused, Event::PauseToggled) => Self { status: Status::Playing, ..self },
            (Status::Paused, Event::Touched | Event::TimePassed(_)) => self,
            (_, Event::PauseToggled) => Self { status: Status::Paused, ..self },
            (_, Event::Touched) => Self { status: Status::Playing, ..self },
            (_, Event::TimePassed(time)) => {
                Self { round: Round { time: round.time.saturating_add(time), ..round }, ..self }
            }
        }
    }
}
