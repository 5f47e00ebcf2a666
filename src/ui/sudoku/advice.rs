//! The way to the code that tells a deduction, which is not in the first download.

use crate::i18n::{Language, hint};
use crate::session::sudoku::{ExplainedStep, Hint, Search};
use crate::ui::shell::{Part, later, use_worker};
use futures::FutureExt;
use futures::future::LocalBoxFuture;

type Finder = fn(Search) -> LocalBoxFuture<'static, Option<ExplainedStep>>;

const FINDER: Part<Finder> = later!(extras, ask_worker, Finder);

pub const SPEECH: Part<fn(Language, &Hint) -> String> =
    later!(extras, hint::spoken, fn(Language, &Hint) -> String);

/// `None` if the worker or the module cannot be had.
pub async fn find(search: Search) -> Option<ExplainedStep> {
    FINDER.load().await.ok()?(search).await
}

fn ask_worker(search: Search) -> LocalBoxFuture<'static, Option<ExplainedStep>> {
    async move { use_worker().ask(search).await.ok()?.map(ExplainedStep::from) }.boxed_local()
}
