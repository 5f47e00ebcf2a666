//! Moving a cursor over a square board.

/// A movement of the ARIA grid pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Up,
    Down,
    Left,
    Right,
    RowStart,
    RowEnd,
    First,
    Last,
}

impl Movement {
    /// Where this leads from `index` on a board `side` cells wide. The cursor stops at the
    /// edges, so that a player who cannot see them can still find them.
    pub(crate) fn from(self, index: usize, side: usize) -> usize {
        let (row, column, last) = (index / side, index % side, side - 1);
        let (row, column) = match self {
            Self::Up => (row.saturating_sub(1), column),
            Self::Down => ((row + 1).min(last), column),
            Self::Left => (row, column.saturating_sub(1)),
            Self::Right => (row, (column + 1).min(last)),
            Self::RowStart => (row, 0),
            Self::RowEnd => (row, last),
            Self::First => (0, 0),
            Self::Last => (last, last),
        };
        row * side + column
    }
}

#[cfg(test)]
mod tests {
    use super::Movement::*;

    #[test]
    fn moves_from_the_centre() {
        let reached = [Up, Down, Left, Right, RowStart, RowEnd, First, Last].map(|m| m.from(40, 9));
        assert_eq!(reached, [31, 49, 39, 41, 36, 44, 0, 80]);
    }

    #[test]
    fn stops_at_the_edges() {
        assert_eq!(
            [Up.from(1, 3), Left.from(3, 3), Right.from(5, 3), Down.from(7, 3)],
            [1, 3, 5, 7]
        );
    }
}
