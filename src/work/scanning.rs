//! Reading a picture. It has a worker of its own, since the network's weights are large.

use super::job::Job;
use crate::engine::sudoku::{CellSet, Position};
use crate::scan::{self, Corners, Picture, Reading, ScanError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scan {
    #[serde(with = "InOnePiece")]
    pub picture: Picture,
    /// Where the player says that the grid is.
    pub corners: Option<Corners>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scanned {
    pub position: Position,
    pub doubts: CellSet,
    pub corners: Corners,
    #[serde(with = "InOnePiece")]
    pub straightened: Picture,
}

/// Copies a picture's megabytes at once. One byte at a time would stall the page.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Picture")]
struct InOnePiece {
    width: u32,
    height: u32,
    #[serde(with = "serde_bytes")]
    rgba: Vec<u8>,
}

impl Job for Scan {
    const NAME: &'static str = "scan";

    type Reply = Result<Scanned, ScanError>;

    fn run(self) -> Self::Reply {
        let Reading { position, doubts, corners, straightened } = match self.corners {
            Some(corners) => scan::read_within(&self.picture, corners)?,
            None => scan::read(&self.picture)?,
        };
        Ok(Scanned { position, doubts, corners, straightened })
    }
}
