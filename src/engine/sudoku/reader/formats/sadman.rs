//! SadMan Sudoku: `[Puzzle]` and the givens, then `[State]` and a grid with the entries too.

pub fn is_state(heading: &str) -> bool {
    heading.eq_ignore_ascii_case("[State]")
}
