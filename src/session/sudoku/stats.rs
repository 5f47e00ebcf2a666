//! The puzzles solved, and the figures drawn from them.

use super::{Finish, Game, Origin};
use crate::engine::sudoku::{Cell, Grid, Level};
use crate::session::day::Day;
use std::time::Duration;

/// Identifies a puzzle in few bytes: the 64-bit FNV-1a hash of its 81 characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub u64);

impl Fingerprint {
    pub fn of(givens: &Grid) -> Self {
        let symbols = Cell::all().map(|cell| givens[cell].map_or('.', |digit| digit.to_char()));
        Self(symbols.fold(0xCBF2_9CE4_8422_2325, |hash, symbol| {
            (hash ^ u64::from(symbol)).wrapping_mul(0x100_0000_01B3)
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solve {
    pub puzzle: Fingerprint,
    pub level: Level,
    /// In whole seconds, as the timer showed it.
    pub time: Duration,
    pub assisted: bool,
    pub daily: Option<Day>,
}

impl Solve {
    pub fn of(game: &Game) -> Option<Self> {
        (game.finish == Some(Finish::Solved)).then(|| Self {
            puzzle: Fingerprint::of(game.puzzle().givens()),
            level: game.level(),
            time: Duration::from_secs(game.elapsed.as_secs()),
            assisted: game.assisted,
            daily: if let Origin::Daily(day) = game.origin { Some(day) } else { None },
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelStats {
    pub solved: usize,
    pub assisted: usize,
    /// Best and median count only the solves without help.
    pub best: Option<Duration>,
    pub median: Option<Duration>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solves(Vec<Solve>);

impl Solves {
    pub fn all(&self) -> &[Solve] {
        &self.0
    }

    /// Adds a solve, unless that puzzle is counted already.
    pub fn add(&mut self, solve: Solve) {
        match self.0.iter_mut().find(|known| known.puzzle == solve.puzzle) {
            // A daily that was first solved from a link still counts for its day.
            Some(known) => known.daily = known.daily.or(solve.daily),
            None => self.0.push(solve),
        }
    }

    pub fn at_level(&self, level: Level) -> LevelStats {
        let solves = || self.0.iter().filter(move |solve| solve.level == level);
        let mut times: Vec<Duration> = Vec::new();
        for solve in solves().filter(|solve| !solve.assisted) {
            times.insert(times.partition_point(|&time| time < solve.time), solve.time);
        }
        let solved = solves().count();
        let median =
            times.get(times.len() / 2).map(|&upper| (times[(times.len() - 1) / 2] + upper) / 2);
        LevelStats { solved, assisted: solved - times.len(), best: times.first().copied(), median }
    }

    /// Whether this solve beat every other unassisted one at its level, and there were others.
    pub fn is_record(&self, solve: &Solve) -> bool {
        let is_rival = |other: &&Solve| {
            other.level == solve.level && !other.assisted && other.puzzle != solve.puzzle
        };
        let best_rival = self.0.iter().filter(is_rival).map(|other| other.time).min();
        !solve.assisted
            && self.0.contains(solve)
            && best_rival.is_some_and(|best| solve.time < best)
    }

    pub fn has_daily(&self, day: Day, level: Option<Level>) -> bool {
        self.0
            .iter()
            .any(|solve| solve.daily == Some(day) && level.is_none_or(|level| level == solve.level))
    }

    /// Days in a row with a daily puzzle solved, at `level` or at any. Today's is not yet overdue.
    pub fn streak(&self, today: Day, level: Option<Level>) -> usize {
        let last = if self.has_daily(today, level) { Some(today) } else { today.previous() };
        std::iter::successors(last, |day| day.previous())
            .take_while(|&day| self.has_daily(day, level))
            .count()
    }
}

impl FromIterator<Solve> for Solves {
    fn from_iter<I: IntoIterator<Item = Solve>>(solves: I) -> Self {
        Self(solves.into_iter().collect())
    }
}
