//! Dates and times on the player's own clock.

use serde::{Deserialize, Serialize};

/// A local date, as days since 1 January 1970.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Day(pub u32);

impl Day {
    /// 5 January 1970.
    pub const A_MONDAY: Self = Self(4);

    /// The Monday of its week.
    pub fn monday(self) -> Self {
        Self(self.0.saturating_sub((self.0 % 7 + 7 - Self::A_MONDAY.0) % 7))
    }

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}

/// A local time, as seconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub u64);

impl Moment {
    pub fn day(self) -> Day {
        Day(u32::try_from(self.0 / 86_400).unwrap_or(u32::MAX))
    }
}
