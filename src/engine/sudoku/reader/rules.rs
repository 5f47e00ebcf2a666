//! The rules that a text states for its puzzle.
//!
//! Each format only fills in [`Rules`]. Which rules can be played is decided here alone.

use super::cause::{Cause, Variant};
use super::finding::Finding;
use crate::engine::sudoku::{Cell, HouseKind};

/// A rule's name comes from the file, so it is kept short enough to show.
const LONGEST_NAME: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The cells to a side.
    pub side: usize,
    pub regions: Regions,
    pub has_diagonals: bool,
    pub has_cages: bool,
    /// The first rule of any other kind, as the file names it.
    pub other: Option<String>,
}

/// What holds each digit once, besides the rows and the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regions {
    Boxes,
    Irregular,
    None,
}

impl Regions {
    /// From a label for each cell of a 9×9 grid. The boxes may be labelled in any order.
    pub fn labelled<T: PartialEq>(labels: &[T]) -> Self {
        let box_of = |cell: Cell| cell.house(HouseKind::Box);
        let agree = |one: Cell, other: Cell| {
            (labels[one.index()] == labels[other.index()]) == (box_of(one) == box_of(other))
        };
        let are_boxes =
            labels.len() == 81 && Cell::all().all(|one| Cell::all().all(|other| agree(one, other)));
        if are_boxes { Self::Boxes } else { Self::Irregular }
    }
}

impl Rules {
    pub const CLASSIC: Self = Self {
        side: 9,
        regions: Regions::Boxes,
        has_diagonals: false,
        has_cages: false,
        other: None,
    };

    pub fn sized(side: usize) -> Self {
        Self { side, ..Self::CLASSIC }
    }

    pub fn named(name: &str) -> Self {
        let mut rules = Self::CLASSIC;
        rules.add(name);
        rules
    }

    /// Adds the rule that a file calls `name`.
    pub fn add(&mut self, name: &str) {
        let lowercase = name.to_lowercase();
        if lowercase.starts_with("diagonal") {
            self.has_diagonals = true;
        } else if lowercase.contains("cage") {
            self.has_cages = true;
        } else if lowercase.contains("jigsaw") {
            self.regions = Regions::Irregular;
        } else if self.other.is_none() {
            self.other =
                Some(name.chars().filter(char::is_ascii_graphic).take(LONGEST_NAME).collect());
        }
    }

    /// What most sets the puzzle apart from a classic one.
    pub fn variant(&self) -> Option<Variant> {
        Some(match self {
            Self { other: Some(name), .. } => Variant::Rule(name.clone()),
            Self { has_cages: true, .. } => Variant::Cages,
            Self { side, .. } if *side != 9 => Variant::Size(*side),
            Self { regions: Regions::Irregular, .. } => Variant::Regions,
            Self { regions: Regions::None, .. } => Variant::NoBoxes,
            Self { has_diagonals: true, .. } => Variant::Diagonals,
            _ => return None,
        })
    }

    /// The finding for rules that cannot be played.
    pub fn refusal(&self) -> Option<Finding> {
        self.variant().map(Finding::refused)
    }

    pub fn check(&self) -> Result<(), Cause> {
        self.variant().map_or(Ok(()), |variant| Err(variant.into()))
    }
}
