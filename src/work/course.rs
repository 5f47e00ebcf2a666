//! Finding the steps that a lesson shows and accepts.

use super::job::Job;
use crate::engine::sudoku::explain::Deduction;
use crate::session::course::Search;

impl Job for Search {
    const NAME: &'static str = "deductions";

    type Reply = Vec<Deduction>;

    fn run(self) -> Vec<Deduction> {
        self.deductions()
    }
}
