//! Judging the editor's draft.

use super::job::Job;
use crate::engine::sudoku::{CellSet, Position};
use crate::session::editor::{Verdict, judge};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judge {
    pub position: Position,
    pub doubts: CellSet,
}

impl Job for Judge {
    const NAME: &'static str = "judge";

    type Reply = Verdict;

    fn run(self) -> Verdict {
        judge(&self.position, self.doubts)
    }
}
