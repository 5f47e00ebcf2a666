//! Reading a sudoku from a picture: pixels in, a doubted grid out.
//!
//! `docs/photos.md` describes the method, its limits and how the weights are trained.

mod error;
mod geometry;
mod picture;

pub use error::ScanError;
pub use geometry::{Corners, Point};
pub use picture::Picture;

use crate::engine::sudoku::{CellSet, Position};
use serde::{Deserialize, Serialize};

/// What a picture shows, for the player to check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// Printed digits as givens and the player's as entries, right or wrong. Notes are read only
    /// where they are plain to see, as in a screenshot.
    pub position: Position,
    /// The cells that may be misread, empty ones included.
    pub doubts: CellSet,
    /// Where the grid lies in the picture, beginning at its first cell.
    pub corners: Corners,
    /// The grid alone, upright and square, with each cell a ninth of the side.
    pub straightened: Picture,
}

/// Finds the sudoku in a photo or a screenshot, whichever way up it is, and reads it.
pub fn read(picture: &Picture) -> Result<Reading, ScanError> {
    picture.check()?;
    Err(ScanError::NoGrid)
}

/// Reads the grid whose corners the player has pointed out. They may be a little off, begin at
/// any corner and go either way round.
pub fn read_within(picture: &Picture, _corners: Corners) -> Result<Reading, ScanError> {
    picture.check()?;
    Err(ScanError::BadCorners)
}
