//! Calendar days.

/// A local date, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// The day of a moment, given in seconds since 1970 on the local clock.
    pub fn containing(local_seconds: u64) -> Self {
        Self(u32::try_from(local_seconds / 86_400).unwrap_or(u32::MAX))
    }

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}
