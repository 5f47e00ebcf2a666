//! Building the first page in short tasks, while the pre-rendered one is still on show.

use super::lasting::lasting;
use super::part::use_arrivals;
use crate::platform::{IN_BROWSER, clock};
use futures::channel::oneshot;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Startup {
    is_over: RwSignal<bool>,
    /// Setting one of these builds its piece of the page. The next is the last.
    turns: StoredValue<Vec<RwSignal<bool>>>,
    /// Dropping one of these wakes a caller of [`over`](Self::over).
    waiting: StoredValue<Vec<oneshot::Sender<()>>>,
}

pub fn use_startup() -> Startup {
    lasting(|| Startup {
        is_over: RwSignal::new(!IN_BROWSER),
        turns: StoredValue::default(),
        waiting: StoredValue::default(),
    })
}

impl Startup {
    /// Builds one piece after another, and calls `show` when the page is whole.
    pub async fn run(self, show: impl FnOnce()) {
        loop {
            clock::next_task().await;
            use_arrivals().all_in().await;
            let Some(is_due) = self.turns.write_value().pop() else { break };
            is_due.try_set(true);
        }
        show();
        self.is_over.set(true);
        self.waiting.write_value().clear();
    }

    /// Until then, nothing of the app is in the document to be focused, measured or heard.
    pub fn is_over(self) -> bool {
        self.is_over.get()
    }

    pub async fn over(self) {
        if !self.is_over.get_untracked() {
            let (sender, end) = oneshot::channel();
            self.waiting.write_value().push(sender);
            _ = end.await;
        }
    }
}

/// While the app is starting, its children are built in a task of their own.
#[component]
pub fn InTurn(children: ChildrenFn) -> impl IntoView {
    let startup = use_startup();
    let is_due = RwSignal::new(startup.is_over.get_untracked());
    if !is_due.get_untracked() {
        startup.turns.write_value().insert(0, is_due);
    }
    move || if is_due.get() { untrack(&*children) } else { ().into_any() }
}
