//! The colours that cells and candidates can be marked with.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colour {
    #[default]
    Blue,
    Orange,
    Green,
    Pink,
    Yellow,
    Purple,
}

impl Colour {
    pub const ALL: [Self; 6] =
        [Self::Blue, Self::Orange, Self::Green, Self::Pink, Self::Yellow, Self::Purple];

    /// From 1. It is the colour's key, and its name in saves and style sheets.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }
}
