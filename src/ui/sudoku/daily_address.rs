//! The address of a daily puzzle: `?daily=2027-01-15&level=hard`.

use crate::engine::sudoku::Level;
use crate::i18n::Text;
use crate::platform::clock;
use crate::session::day::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyAddress {
    pub day: Day,
    pub level: Level,
}

impl DailyAddress {
    /// Without a level it means the easy one. The error says what is wrong.
    pub fn read(date: &str, level: Option<&str>, today: Day) -> Result<Self, Text> {
        let day = clock::parse_iso_day(date).map(Day).ok_or(Text::DailyBadDate)?;
        let level = level.map_or(Some(Level::Easy), Level::from_slug);
        let level =
            level.filter(|level| Level::GENERATED.contains(level)).ok_or(Text::DailyBadLevel)?;
        if day > today { Err(Text::DailyToCome) } else { Ok(Self { day, level }) }
    }

    pub fn query(self) -> String {
        format!("?daily={}&level={}", clock::iso_day(self.day.0), self.level.slug())
    }
}
