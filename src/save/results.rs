//! What is known of a puzzle, whatever became of the games of it.

use super::storage::Storage;
use crate::engine::sudoku::Grid;
use crate::session::day::Moment;
use crate::session::sudoku::{
    DailyEntry, Ending, Event, Fingerprint, Finish, Game, Solve, Solves, Seen, HelpSeen,
};

#[derive(Clone, Copy, Debug)]
pub struct PuzzleResult {
    pub solve: Option<Solve>,
    pub seen: Option<Seen>,
}

impl PuzzleResult {
    pub fn of(givens: &Grid, solves: &Solves, help_seen: &HelpSeen) -> Self {
        let puzzle = Fingerprint::of(givens);
        Self { solve: solves.of(puzzle).copied(), seen: help_seen.of(puzzle) }
    }

    pub fn look_up(storage: &mut Storage, givens: &Grid) -> Self {
        Self::of(givens, &storage.get(), &storage.get())
    }

    /// Whether the puzzle has had its first result.
    pub fn has_result(self) -> bool {
        self.solve.is_some() || self.seen == Some(Seen::Solution)
    }

    /// What an unfinished game of the puzzle must hear of.
    pub fn news(self) -> Option<Event> {
        if self.has_result() {
            Some(Event::Preceded)
        } else {
            self.seen.map(|_| Event::HelpedBefore)
        }
    }
}

/// Enters a game's result and help. A puzzle counts once, so this is safe to do again.
pub fn enter(storage: &mut Storage, game: &Game, now: Option<Moment>) {
    enter_help(storage, game);
    if game.ending().or(game.state().left).is_none() {
        return;
    }
    let known = storage.get::<Solves>().of(Fingerprint::of(game.puzzle().givens())).copied();
    let solve = match known {
        Some(solve) => Some(Solve { daily: solve.daily.or(DailyEntry::of(game)), ..solve }),
        None => Solve::of(game, now),
    };
    if let Some(solve) = solve.filter(|_| solve != known) {
        storage.update(|solves: &mut Solves| solves.add(solve));
    }
}

pub fn enter_help(storage: &mut Storage, game: &Game) {
    let seen = match game.ending().or(game.state().left) {
        Some(Ending { finish: Finish::GaveUp, .. }) => Seen::Solution,
        None if game.round().assisted => Seen::Help,
        _ => return,
    };
    let puzzle = Fingerprint::of(game.puzzle().givens());
    if storage.get::<HelpSeen>().of(puzzle) < Some(seen) {
        storage.update(|help_seen: &mut HelpSeen| help_seen.add(puzzle, seen));
    }
}
