//! Rows, columns and boxes.

use super::set::bit_set;
use super::{Cell, CellSet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

impl HouseKind {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    /// The nine houses of this kind.
    pub fn houses(self) -> HouseSet {
        HouseSet(0x1FF << (self as usize * 9))
    }
}

/// Nine cells that must hold every digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct House(#[serde(deserialize_with = "super::wire::below::<27, _>")] u8);

impl House {
    /// Rows, then columns, then boxes.
    pub fn all() -> Members {
        HouseSet::ALL.iter()
    }

    pub fn kind(self) -> HouseKind {
        HouseKind::ALL[self.index() / 9]
    }

    /// From 1 to 9. Boxes are numbered in reading order.
    pub fn number(self) -> usize {
        self.index() % 9 + 1
    }

    pub fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

static CELLS: [CellSet; 27] = {
    let mut table = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 * 3 {
        let cell = Cell::from_index(index / 3);
        let house = cell.houses()[index % 3].index();
        table[house] = table[house].with(cell);
        index += 1;
    }
    table
};

bit_set! {
    /// A set of houses, such as the rows of a fish.
    HouseSet of House in u32, 27
}

impl HouseSet {
    /// The houses of one kind that `cells` lie in.
    pub fn touched_by(cells: CellSet, kind: HouseKind) -> Self {
        cells.iter().map(|cell| cell.house(kind)).collect()
    }

    pub fn cells(self) -> CellSet {
        self.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
    }
}

impl Cell {
    pub const fn house(self, kind: HouseKind) -> House {
        let (row, column) = (self.index() / 9, self.index() % 9);
        let position = match kind {
            HouseKind::Row => row,
            HouseKind::Column => column,
            HouseKind::Box => row / 3 * 3 + column / 3,
        };
        House::from_index(kind as usize * 9 + position)
    }

    pub const fn row(self) -> House {
        self.house(HouseKind::Row)
    }

    pub const fn column(self) -> House {
        self.house(HouseKind::Column)
    }

    /// Its row, column and box.
    pub const fn houses(self) -> [House; 3] {
        [self.row(), self.column(), self.house(HouseKind::Box)]
    }

    /// The 20 other cells that share a house with it.
    pub fn peers(self) -> CellSet {
        let [row, column, r#box] = self.houses();
        (row.cells() | column.cells() | r#box.cells()).without(self)
    }
}

impl CellSet {
    /// The cells that see every one of these.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |seen, cell| seen & cell.peers())
    }
}
