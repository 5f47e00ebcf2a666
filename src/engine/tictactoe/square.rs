//! The nine squares and the eight lines.

use crate::engine::cursor::Movement;

/// One of the nine squares, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Square(u8);

impl Square {
    pub const ALL: [Self; 9] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];
    pub const CENTRE: Self = Self(4);

    /// The square with this number on a phone's keypad: 1 is top left, 9 bottom right.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Counted from 1.
    pub fn row(self) -> usize {
        self.index() / 3 + 1
    }

    /// Counted from 1.
    pub fn column(self) -> usize {
        self.index() % 3 + 1
    }

    pub fn moved(self, movement: Movement) -> Self {
        Self::ALL[movement.from(self.index(), 3)]
    }

    pub(super) const fn bit(self) -> u16 {
        1 << self.0
    }
}

/// Three squares in a row, from one end to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line(pub [Square; 3]);

impl Line {
    pub const ALL: [Self; 8] = [
        Self::of(0, 1, 2),
        Self::of(3, 4, 5),
        Self::of(6, 7, 8),
        Self::of(0, 3, 6),
        Self::of(1, 4, 7),
        Self::of(2, 5, 8),
        Self::of(0, 4, 8),
        Self::of(2, 4, 6),
    ];

    const fn of(a: u8, b: u8, c: u8) -> Self {
        Self([Square(a), Square(b), Square(c)])
    }

    pub(super) fn is_within(self, squares: u16) -> bool {
        let [a, b, c] = self.0;
        (a.bit() | b.bit() | c.bit()) & !squares == 0
    }
}
