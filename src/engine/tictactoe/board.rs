//! The board and its rules.

use crate::engine::cursor::Movement;
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mark {
    #[default]
    X,
    O,
}

impl Mark {
    pub const ALL: [Self; 2] = [Self::X, Self::O];

    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.symbol())
    }
}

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

    const fn bit(self) -> u16 {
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

    fn is_within(self, squares: u16) -> bool {
        let [a, b, c] = self.0;
        (a.bit() | b.bit() | c.bit()) & !squares == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Mark),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    Taken,
    GameOver,
}

/// A position that legal play can reach: [`Board::play`] is the only way to change one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    squares_of: [u16; 2],
}

impl Board {
    /// The position after `moves`, X first.
    pub fn after(moves: &[Square]) -> Result<Self, IllegalMove> {
        moves.iter().try_fold(Self::default(), |board, &square| board.play(square))
    }

    pub fn play(mut self, square: Square) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        if self.get(square).is_some() {
            return Err(IllegalMove::Taken);
        }
        self.squares_of[self.turn() as usize] |= square.bit();
        Ok(self)
    }

    pub fn get(self, square: Square) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.held_by(mark) & square.bit() != 0)
    }

    pub fn turn(self) -> Mark {
        if self.free_count() % 2 == 1 { Mark::X } else { Mark::O }
    }

    pub fn free_squares(self) -> impl Iterator<Item = Square> {
        Square::ALL.into_iter().filter(move |square| self.taken() & square.bit() == 0)
    }

    pub fn outcome(self) -> Option<Outcome> {
        let winner = Mark::ALL.into_iter().find(|&mark| has_line(self.held_by(mark)));
        winner.map(Outcome::Won).or((self.free_count() == 0).then_some(Outcome::Draw))
    }

    /// Every completed line. One move can complete two.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> {
        let [x, o] = self.squares_of;
        Line::ALL.into_iter().filter(move |line| line.is_within(x) || line.is_within(o))
    }

    /// The free squares where `mark` would complete a line.
    pub fn threats(self, mark: Mark) -> Vec<Square> {
        self.free_squares().filter(|square| has_line(self.held_by(mark) | square.bit())).collect()
    }

    /// The free squares where `mark` would get two threats at once.
    pub fn forks(self, mark: Mark) -> Vec<Square> {
        let makes_fork = |square: &Square| {
            let mut board = self;
            board.squares_of[mark as usize] |= square.bit();
            board.threats(mark).len() >= 2
        };
        self.free_squares().filter(makes_fork).collect()
    }

    pub(super) fn free_count(self) -> u32 {
        9 - self.taken().count_ones()
    }

    fn held_by(self, mark: Mark) -> u16 {
        self.squares_of[mark as usize]
    }

    fn taken(self) -> u16 {
        self.squares_of[0] | self.squares_of[1]
    }
}

fn has_line(squares: u16) -> bool {
    Line::ALL.iter().any(|line| line.is_within(squares))
}
