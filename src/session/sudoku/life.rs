//! A game's life, from new to finished and played again. Every transition is in [`Standing::after`].

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Solved,
    GaveUp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Life {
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
pub struct Standing {
    pub life: Life,
    pub round: Round,
    /// The ending that this replay began from, which undo or redo can return to.
    pub left: Option<Ending>,
}

impl Standing {
    pub fn ended(Ending { finish, round }: Ending) -> Self {
        Self { life: Life::Finished(finish), round, left: None }
    }

    pub fn ending(self) -> Option<Ending> {
        let Life::Finished(finish) = self.life else { return None };
        Some(Ending { finish, round: self.round })
    }

    #[must_use]
    pub fn after(self, event: Event) -> Self {
        let Self { life, round, left } = self;
        match (life, event) {
            (_, Event::Preceded) => {
                Self { round: Round { replays: round.replays.max(1), ..round }, ..self }
            }
            (_, Event::HelpedBefore) => Self { round: Round { assisted: true, ..round }, ..self },
            (Life::Finished(_), Event::Reopened) => {
                Self { life: Life::Playing, round: round.next(), left: self.ending() }
            }
            (Life::Finished(_), _) | (_, Event::Reopened) => self,

            (_, Event::Completed(finish)) => Self::ended(Ending { finish, round }),
            (_, Event::Returned) => {
                Self::ended(left.unwrap_or(Ending { finish: Finish::Solved, round }))
            }
            (_, Event::Helped) => self.after(Event::HelpedBefore).after(Event::Touched),

            (Life::Paused, Event::PauseToggled) => Self { life: Life::Playing, ..self },
            (Life::Paused, Event::Touched | Event::TimePassed(_)) => self,
            (_, Event::PauseToggled) => Self { life: Life::Paused, ..self },
            (_, Event::Touched) => Self { life: Life::Playing, ..self },
            (_, Event::TimePassed(time)) => {
                Self { round: Round { time: round.time.saturating_add(time), ..round }, ..self }
            }
        }
    }
}
