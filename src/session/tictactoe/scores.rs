//! Running counts of results, and the unbeaten runs.

use super::game::{Game, GameId};
use super::options::Mode;
use crate::engine::tictactoe::{Mark, Outcome, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub current: u32,
    pub longest: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub x_wins: u32,
    pub o_wins: u32,
    pub draws: u32,
    /// By difficulty.
    pub runs: [Run; 3],
}

/// The scores under one set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    pub tally: Tally,
    /// What a reset wiped, until another game is counted.
    pub before_reset: Option<Tally>,
}

impl Scores {
    fn count(&mut self, game: &Game, outcome: Outcome) {
        self.before_reset = None;
        let count = match outcome {
            Outcome::Won(Mark::X) => &mut self.tally.x_wins,
            Outcome::Won(Mark::O) => &mut self.tally.o_wins,
            Outcome::Draw => &mut self.tally.draws,
        };
        *count = count.saturating_add(1);

        if game.options.mode == Mode::Computer {
            let run = &mut self.tally.runs[game.options.difficulty as usize];
            if outcome == Outcome::Won(game.options.side.other()) {
                run.current = 0;
            } else if !game.coached {
                run.current = run.current.saturating_add(1);
                run.longest = run.longest.max(run.current);
            }
        }
    }

    pub fn reset(&mut self) {
        // A second press must not wipe the way back.
        if self.tally != Tally::default() {
            self.before_reset = Some(std::mem::take(&mut self.tally));
        }
    }

    pub fn undo_reset(&mut self) {
        self.tally = self.before_reset.take().unwrap_or(self.tally);
    }

    /// Takes the higher of each figure, so that restoring one backup twice adds nothing.
    fn merge(&mut self, other: &Self) {
        let (mine, theirs) = (&mut self.tally, other.tally);
        mine.x_wins = mine.x_wins.max(theirs.x_wins);
        mine.o_wins = mine.o_wins.max(theirs.o_wins);
        mine.draws = mine.draws.max(theirs.draws);
        for (mine, theirs) in mine.runs.iter_mut().zip(theirs.runs) {
            *mine = Run {
                current: mine.current.max(theirs.current),
                longest: mine.longest.max(theirs.longest),
            };
        }
        self.before_reset = None;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    pub by_rules: [Scores; Rules::ALL.len()],
    pub last_counted: Option<GameId>,
}

impl Scoreboard {
    /// Counts a finished game, unless it is the one counted last.
    pub fn count(&mut self, game: &Game) {
        if let Some(outcome) = game.position().outcome()
            && self.last_counted.replace(game.id) != Some(game.id)
        {
            self.by_rules[game.options.rules as usize].count(game, outcome);
        }
    }

    pub fn take_in(&mut self, other: &Self) {
        self.by_rules.iter_mut().zip(&other.by_rules).for_each(|(mine, theirs)| mine.merge(theirs));
    }
}
