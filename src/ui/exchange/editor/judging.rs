//! Having each draft judged in the worker, and telling the player.

use super::state::Drafting;
use crate::i18n::{Text, editor, sentences};
use crate::session::editor::{Draft, Verdict};
use crate::ui::shell::{Outcome, Task, on_change, use_announcer, use_locale, use_worker};
use crate::work::editor::Judge;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Judging {
    /// It stays while the next is on its way, so that nothing flickers.
    pub latest: RwSignal<Option<Verdict>>,
    question: Memo<Judge>,
    drafting: Drafting,
    outcome: Outcome,
    asking: Task,
}

impl Judging {
    pub fn follow(drafting: Drafting, outcome: Outcome) -> Self {
        let question = Memo::new(move |_| {
            let Draft { position, doubts, .. } = drafting.draft();
            Judge { position, doubts }
        });
        let judging = Self {
            latest: RwSignal::new(None),
            question,
            drafting,
            outcome,
            asking: Task::default(),
        };
        judging.when_judged(drop);
        on_change(move || _ = question.get(), move || judging.when_judged(drop));
        judging
    }

    /// Calls `then` with the verdict on the draft as it is now, unless it changes first.
    pub fn when_judged(self, then: impl FnOnce(Verdict) + 'static) {
        self.asking.start(async move {
            match use_worker().ask(self.question.get_untracked()).await {
                Ok(verdict) => {
                    self.tell(verdict);
                    then(verdict);
                }
                Err(_) => self.outcome.tell(Text::WorkFailed),
            }
        });
    }

    /// Typing gives the same verdict at most keys, and only a new one is spoken.
    fn tell(self, verdict: Verdict) {
        let (before, draft) = (self.latest.get_untracked(), self.drafting.draft_now());
        let (language, announcer) = (use_locale().now(), use_announcer());
        let message = move |language| editor::verdict(language, verdict, &draft);
        self.latest.set(Some(verdict));
        self.outcome.show(message);
        if before.is_none() && draft.photo.is_some() {
            announcer.say(sentences(&[&message(language), &editor::reading(language, &draft)]));
        } else if before != Some(verdict) {
            announcer.say(message(language));
        }
    }
}
