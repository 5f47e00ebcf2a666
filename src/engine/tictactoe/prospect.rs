//! What a position is worth.

use std::cmp::Ordering;

/// What best play by both sides brings a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

/// A verdict, and how far off it is. A sooner win and a later loss compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    verdict: Verdict,
    plies: u8,
}

impl Prospect {
    pub(super) const DRAW: Self = Self { verdict: Verdict::Draw, plies: 0 };

    /// For the player to move, in a game that is won after this many moves by both sides. Whoever
    /// makes the last of them is the winner.
    pub(super) fn decided_in(plies: u8) -> Self {
        Self { verdict: if plies % 2 == 1 { Verdict::Win } else { Verdict::Loss }, plies }
    }

    pub fn verdict(self) -> Verdict {
        self.verdict
    }

    /// How many more moves the winner makes, or 0 in a draw.
    pub fn moves(self) -> usize {
        usize::from(self.plies.div_ceil(2))
    }

    /// The same end, as the other player saw it one move earlier.
    pub(super) fn for_previous_player(self) -> Self {
        if self == Self::DRAW { self } else { Self::decided_in(self.plies + 1) }
    }
}

impl Ord for Prospect {
    fn cmp(&self, other: &Self) -> Ordering {
        let later = self.plies.cmp(&other.plies);
        let timing = if self.verdict == Verdict::Win { later.reverse() } else { later };
        self.verdict.cmp(&other.verdict).then(timing)
    }
}

impl PartialOrd for Prospect {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
