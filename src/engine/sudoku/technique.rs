//! The 18 techniques, easiest first.

use super::techniques::{chains, fish, intersections, singles, subsets, wings};
use super::{Candidates, Level, Pattern};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Technique {
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    XWing,
    Swordfish,
    Jellyfish,
    Skyscraper,
    TwoStringKite,
    XyWing,
    XyzWing,
    WWing,
}

use Technique::*;

impl Technique {
    /// In the order they are tried and taught.
    pub const ALL: [Self; 18] = [
        HiddenSingle,
        NakedSingle,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
        NakedTriple,
        HiddenTriple,
        NakedQuad,
        HiddenQuad,
        XWing,
        Swordfish,
        Jellyfish,
        Skyscraper,
        TwoStringKite,
        XyWing,
        XyzWing,
        WWing,
    ];

    /// Its name in URLs and saves.
    pub fn slug(self) -> &'static str {
        match self {
            HiddenSingle => "hidden-single",
            NakedSingle => "naked-single",
            Pointing => "pointing",
            Claiming => "claiming",
            NakedPair => "naked-pair",
            HiddenPair => "hidden-pair",
            NakedTriple => "naked-triple",
            HiddenTriple => "hidden-triple",
            NakedQuad => "naked-quad",
            HiddenQuad => "hidden-quad",
            XWing => "x-wing",
            Swordfish => "swordfish",
            Jellyfish => "jellyfish",
            Skyscraper => "skyscraper",
            TwoStringKite => "two-string-kite",
            XyWing => "xy-wing",
            XyzWing => "xyz-wing",
            WWing => "w-wing",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|technique| technique.slug() == slug)
    }

    /// The level that introduces it.
    pub fn level(self) -> Level {
        match self {
            HiddenSingle | NakedSingle => Level::Easy,
            Pointing | Claiming => Level::Medium,
            NakedPair | HiddenPair => Level::Hard,
            _ => Level::Expert,
        }
    }

    /// Whether it places a digit. All the others remove candidates.
    pub fn is_single(self) -> bool {
        self.level() == Level::Easy
    }

    /// Every place where its pattern stands, whether or not anything follows from it.
    pub(super) fn patterns(self, position: &Candidates) -> Vec<Pattern> {
        match self {
            HiddenSingle => singles::hidden(position),
            NakedSingle => singles::naked(position),
            Pointing => intersections::pointing(position),
            Claiming => intersections::claiming(position),
            NakedPair => subsets::naked(position, 2),
            HiddenPair => subsets::hidden(position, 2),
            NakedTriple => subsets::naked(position, 3),
            HiddenTriple => subsets::hidden(position, 3),
            NakedQuad => subsets::naked(position, 4),
            HiddenQuad => subsets::hidden(position, 4),
            XWing => fish::of_size(position, 2),
            Swordfish => fish::of_size(position, 3),
            Jellyfish => fish::of_size(position, 4),
            Skyscraper => chains::skyscrapers(position),
            TwoStringKite => chains::kites(position),
            XyWing => wings::xy(position),
            XyzWing => wings::xyz(position),
            WWing => wings::w(position),
        }
    }
}
