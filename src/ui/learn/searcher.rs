//! Having the worker find what a method can do in a position.

use crate::engine::sudoku::explain::Deduction;
use crate::i18n::Text;
use crate::platform::IN_BROWSER;
use crate::session::course::Search;
use crate::ui::shell::{Task, use_notices, use_worker};
use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Searcher {
    task: Task,
    under_way: StoredValue<Option<Search>>,
}

impl Searcher {
    /// Starts a search, unless that one is under way. After a failure it can be started again.
    pub fn start(
        self,
        search: Option<Search>,
        on_found: impl FnOnce(Search, Vec<Deduction>) + 'static,
    ) {
        let is_new = |search: &Search| self.under_way.read_value().as_ref() != Some(search);
        let Some(search) = search.filter(|search| IN_BROWSER && is_new(search)) else { return };
        self.under_way.set_value(Some(search.clone()));
        self.task.start(async move {
            let reply = use_worker().ask(search.clone()).await;
            self.under_way.set_value(None);
            match reply {
                Ok(found) => on_found(search, found),
                Err(_) => use_notices().show(Text::WorkFailed),
            }
        });
    }
}
