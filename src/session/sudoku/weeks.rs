//! The times at one level, week by week.

use super::stats::{LevelStats, Solves};
use crate::engine::sudoku::Level;
use crate::session::day::Day;

/// How far back the statistics look.
pub const WEEKS: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Week {
    pub monday: Day,
    /// 0 for the earliest of the [`WEEKS`], and so on up to this one.
    pub number: u32,
    pub stats: LevelStats,
}

/// The latest weeks in which anything was solved at `level`, oldest first. A solve from the first
/// release has no date, and is in none of them unless it was a daily.
pub fn weeks(solves: &Solves, level: Level, today: Day) -> Vec<Week> {
    let week = |number| {
        let monday = Day(today.monday().0.checked_sub(7 * (WEEKS - 1 - number))?);
        let in_week = solves.all().iter().filter(|solve| {
            let day = solve.at.map(|at| at.day()).or(solve.daily.map(|daily| daily.day));
            day.is_some_and(|day| day.monday() == monday)
        });
        let stats = in_week.copied().collect::<Solves>().at_level(level);
        (stats.solved > 0).then_some(Week { monday, number, stats })
    };
    (0..WEEKS).filter_map(week).collect()
}
