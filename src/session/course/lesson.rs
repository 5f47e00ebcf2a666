//! The 31 lessons.

use crate::engine::sudoku::Level;
use crate::engine::sudoku::explain::Method;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lesson {
    Rules,
    Notes,
    Method(Method),
}

impl Lesson {
    /// In the order they are taught. Notes come before the first technique that needs them.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let methods = |singles: bool| {
            let these = Method::ALL.into_iter().filter(move |method| method.is_single() == singles);
            these.map(Self::Method)
        };
        [Self::Rules].into_iter().chain(methods(true)).chain([Self::Notes]).chain(methods(false))
    }

    /// Its name in URLs and saves.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Notes => "notes",
            Self::Method(method) => method.slug(),
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.slug() == slug)
    }

    pub fn method(self) -> Option<Method> {
        match self {
            Self::Method(method) => Some(method),
            Self::Rules | Self::Notes => None,
        }
    }

    /// The first level whose puzzles need it.
    pub fn level(self) -> Level {
        match self {
            Self::Rules => Level::Easy,
            Self::Notes => Level::Medium,
            Self::Method(method) => method.level(),
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&lesson| lesson != self).nth(1)
    }

    /// Whether its positions are shown with all their candidates.
    pub fn shows_candidates(self) -> bool {
        self.method().is_some_and(|method| !method.is_single())
    }
}

impl From<Method> for Lesson {
    fn from(method: Method) -> Self {
        Self::Method(method)
    }
}
