//! The 29 ways to reason that a hint can use, easiest first.

use crate::engine::sudoku::{Level, Technique};
use serde::{Deserialize, Serialize};

/// One of the 18 [`Technique`]s that decide the levels, or one of the 11 past them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Method {
    Graded(Technique),
    FinnedFish,
    EmptyRectangle,
    UniqueRectangle,
    HiddenRectangle,
    Bug,
    XChain,
    XyChain,
    Aic,
    AlsXz,
    ForcingChain,
    ForcingNet,
}

use Method::*;

impl Method {
    /// Those that no level needs.
    pub const ADVANCED: [Self; 11] = [
        FinnedFish,
        EmptyRectangle,
        UniqueRectangle,
        HiddenRectangle,
        Bug,
        XChain,
        XyChain,
        Aic,
        AlsXz,
        ForcingChain,
        ForcingNet,
    ];

    /// In the order they are taught.
    pub const ALL: [Self; 29] = {
        let mut all = [ForcingNet; 29];
        let mut index = 0;
        while index < all.len() {
            all[index] = match index.checked_sub(Technique::ALL.len()) {
                None => Graded(Technique::ALL[index]),
                Some(past) => Self::ADVANCED[past],
            };
            index += 1;
        }
        all
    };

    /// Its name in URLs, saves and explanations.
    pub fn slug(self) -> &'static str {
        match self {
            Graded(technique) => technique.slug(),
            FinnedFish => "finned-fish",
            EmptyRectangle => "empty-rectangle",
            UniqueRectangle => "unique-rectangle",
            HiddenRectangle => "hidden-rectangle",
            Bug => "bug",
            XChain => "x-chain",
            XyChain => "xy-chain",
            Aic => "aic",
            AlsXz => "als-xz",
            ForcingChain => "forcing-chain",
            ForcingNet => "forcing-net",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|method| method.slug() == slug)
    }

    /// The technique that it is, unless it is past the levels.
    pub fn technique(self) -> Option<Technique> {
        match self {
            Graded(technique) => Some(technique),
            _ => None,
        }
    }

    /// The level that introduces it.
    pub fn level(self) -> Level {
        self.technique().map_or(Level::Beyond, Technique::level)
    }

    /// Whether it places a digit. All the others remove candidates.
    pub fn is_single(self) -> bool {
        self.technique().is_some_and(Technique::is_single)
    }

    /// Whether it holds only because the puzzle has exactly one solution.
    pub fn assumes_uniqueness(self) -> bool {
        matches!(self, UniqueRectangle | HiddenRectangle | Bug)
    }

    /// Whether it supposes a candidate and follows it to a contradiction.
    pub fn is_forcing(self) -> bool {
        matches!(self, ForcingChain | ForcingNet)
    }
}

impl From<Technique> for Method {
    fn from(technique: Technique) -> Self {
        Graded(technique)
    }
}
