//! Working out what a lesson shows and accepts.

use super::job::Job;
use crate::i18n::pages::worded;
use crate::session::course::{Answer, Example, Search};
use crate::session::pages::WordedPage;

impl Job for Example {
    const NAME: &'static str = "example";

    type Reply = Vec<WordedPage>;

    fn run(self) -> Vec<WordedPage> {
        self.pages().iter().map(worded).collect()
    }
}

impl Job for Search {
    const NAME: &'static str = "answers";

    type Reply = Vec<Answer>;

    fn run(self) -> Vec<Answer> {
        let answers = self.answers().into_iter();
        let answer = |Answer { candidates, pages }| Answer {
            candidates,
            pages: pages.iter().map(worded).collect(),
        };
        answers.map(answer).collect()
    }
}
