//! How hard a puzzle is, on Sudoku Explainer's scale.

use super::deduction::Deduction;
use super::method::Method;
use super::proof::Proof;
use crate::engine::sudoku::{HouseKind, Pattern, Technique};
use serde::{Deserialize, Serialize};
use std::fmt;

/// From 1.2 for a hidden single to about 12. As text it has one decimal, after a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rating(u8);

impl Rating {
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// 72 for 7.2.
    pub const fn tenths(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl Deduction {
    /// How hard this step is. A puzzle is as hard as its hardest.
    pub fn rating(&self) -> Rating {
        let rules = self.rests_on.len();
        Rating(match (self.method, &self.proof) {
            (_, Proof::Pattern(Pattern::HiddenSingle { house, .. }))
                if house.kind() == HouseKind::Box =>
            {
                12
            }
            (Method::Graded(technique), _) => of_technique(technique),
            (Method::FinnedFish, _) if rules == 2 => 41,
            (Method::FinnedFish, _) => by_size(rules, 55, &[4]),
            (Method::EmptyRectangle, _) => 43,
            (Method::UniqueRectangle, _) => by_size(rules, 45, &[5, 6, 7]),
            (Method::HiddenRectangle, _) => 48,
            (Method::Bug, _) => 56,
            (Method::XChain, _) if rules <= 2 => 42,
            (Method::XChain, _) if rules == 3 => 54,
            (Method::AlsXz, _) if rules <= 4 => 55,
            (Method::AlsXz, _) if rules == 5 => 63,
            (_, Proof::Net(net)) if net.nesting() > 0 => {
                by_size(rules, 90 + 10 * net.nesting(), &[20, 25, 30, 35, 40, 50, 60, 70, 80])
            }
            _ => of_chain(rules),
        })
    }
}

/// The scale's own values.
fn of_technique(technique: Technique) -> u8 {
    use Technique::*;
    match technique {
        HiddenSingle => 15,
        NakedSingle => 23,
        Pointing => 26,
        Claiming => 28,
        NakedPair => 30,
        XWing => 32,
        HiddenPair => 34,
        NakedTriple => 36,
        Swordfish => 38,
        HiddenTriple | Skyscraper => 40,
        TwoStringKite => 41,
        XyWing => 42,
        XyzWing | WWing => 44,
        NakedQuad => 50,
        Jellyfish => 52,
        HiddenQuad => 54,
    }
}

/// Chains and nets are told apart by their size alone, since a hint takes whichever is smallest.
fn of_chain(rules: usize) -> u8 {
    match rules {
        ..=3 => 66,
        4 => 71,
        5 => 77,
        6 => 83,
        7 => 86,
        _ => by_size(rules, 88, &[9, 10, 12, 14, 16, 19, 22, 26]),
    }
}

/// `base`, and a tenth more for each of the `thresholds` that the step's size reaches.
fn by_size(rules: usize, base: u8, thresholds: &[usize]) -> u8 {
    thresholds.iter().filter(|&&threshold| rules >= threshold).fold(base, |sum, _| sum + 1)
}
