//! A result to pass on.

use super::{Language, clock, names};
use crate::engine::sudoku::Level;
use crate::say;
use crate::session::sudoku::Recap;

/// `date` is that of a daily puzzle.
pub fn to_share(language: Language, recap: &Recap, level: Level, date: Option<&str>) -> String {
    let (round, level) = (recap.ending.round, names::level(level).say(language));
    let puzzle = date.map_or(level.to_owned(), |date| say!(language, DailyLabel, level, date));
    let time = clock(round.time);
    let result = if round.is_replay() {
        say!(language, SharedReplay, puzzle, time)
    } else if recap.had_head_start {
        say!(language, SharedHeadStart, puzzle, time)
    } else if round.assisted {
        say!(language, SharedHelped, puzzle, time)
    } else {
        say!(language, SharedAlone, puzzle, time)
    };
    match recap.streak {
        Some(count @ 2..) => format!("{result}\n{}", say!(language, Streak, count)),
        _ => result,
    }
}
