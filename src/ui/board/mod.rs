//! The sudoku grid, live or as a picture, for the game, the editor and the lessons.

mod diagram;
mod face;
mod grid;
mod handle;
mod keys;
mod overlay;
mod thumbnail;

pub use diagram::Diagram;
pub use grid::Board;
pub use handle::BoardHandle;
pub use keys::DigitKeys;
pub use overlay::{Figure, Overlay, shapes};
pub use thumbnail::Thumbnail;
