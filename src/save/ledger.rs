//! What is known of a puzzle, whatever became of the games of it.

use super::vault::Vault;
use crate::engine::sudoku::Grid;
use crate::session::day::Moment;
use crate::session::sudoku::{
    DailyEntry, Ending, Event, Fingerprint, Finish, Game, Solve, Solves, Spoiler, Spoilers,
};

#[derive(Clone, Copy, Debug)]
pub struct Known {
    pub solve: Option<Solve>,
    pub spoiler: Option<Spoiler>,
}

impl Known {
    pub fn of(givens: &Grid, solves: &Solves, spoilers: &Spoilers) -> Self {
        let puzzle = Fingerprint::of(givens);
        Self { solve: solves.of(puzzle).copied(), spoiler: spoilers.of(puzzle) }
    }

    pub fn look_up(vault: &mut Vault, givens: &Grid) -> Self {
        Self::of(givens, &vault.get(), &vault.get())
    }

    /// Whether the puzzle has had its first result.
    pub fn is_settled(self) -> bool {
        self.solve.is_some() || self.spoiler == Some(Spoiler::Solution)
    }

    /// What an unfinished game of the puzzle must hear of.
    pub fn news(self) -> Option<Event> {
        if self.is_settled() {
            Some(Event::Preceded)
        } else {
            self.spoiler.map(|_| Event::HelpedBefore)
        }
    }
}

/// Enters a game's result and help. A puzzle counts once, so this is safe to do again.
pub fn enter(vault: &mut Vault, game: &Game, now: Option<Moment>) {
    enter_spoiler(vault, game);
    if game.ending().or(game.standing().left).is_none() {
        return;
    }
    let known = vault.get::<Solves>().of(Fingerprint::of(game.puzzle().givens())).copied();
    let solve = match known {
        Some(solve) => Some(Solve { daily: solve.daily.or(DailyEntry::of(game)), ..solve }),
        None => Solve::of(game, now),
    };
    if let Some(solve) = solve.filter(|_| solve != known) {
        vault.update(|solves: &mut Solves| solves.add(solve));
    }
}

pub fn enter_spoiler(vault: &mut Vault, game: &Game) {
    let spoiler = match game.ending().or(game.standing().left) {
        Some(Ending { finish: Finish::GaveUp, .. }) => Spoiler::Solution,
        None if game.round().assisted => Spoiler::Help,
        _ => return,
    };
    let puzzle = Fingerprint::of(game.puzzle().givens());
    if vault.get::<Spoilers>().of(puzzle) < Some(spoiler) {
        vault.update(|spoilers: &mut Spoilers| spoilers.add(puzzle, spoiler));
    }
}
