//! Why a picture gave no reading.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ScanError {
    /// There are no pixels, or not as many as the width and height say.
    NoPicture,
    /// A side is longer than [`Picture::LONGEST_SIDE`](super::Picture::LONGEST_SIDE).
    TooLarge,
    /// Nothing in the picture looks like a sudoku. The player may still point out its corners.
    NoGrid,
    /// The corners given cross over, lie too close together or lie far outside the picture.
    BadCorners,
}

impl fmt::Display for ScanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoPicture => "the pixels make no picture",
            Self::TooLarge => "the picture has not been scaled down",
            Self::NoGrid => "no sudoku grid was found in the picture",
            Self::BadCorners => "the corners enclose no grid",
        })
    }
}

impl std::error::Error for ScanError {}
