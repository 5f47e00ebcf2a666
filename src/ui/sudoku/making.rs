//! The way to the worker that makes puzzles, which is not in the first download.

use crate::engine::sudoku::{Level, Puzzle};
use crate::session::sudoku::Origin;
use crate::ui::shell::{Part, Worker, later, use_seeds};
use crate::work::sudoku::{Generate, MakeDaily};
use futures::FutureExt;
use futures::future::LocalBoxFuture;

type Maker = fn(Worker, Level, Origin) -> LocalBoxFuture<'static, Option<Puzzle>>;

const MAKER: Part<Maker> = later!(making, ask_worker, Maker);

/// A day's puzzle, or a new one. `None` if the worker or the module cannot be had.
pub async fn make(worker: Worker, level: Level, origin: Origin) -> Option<Puzzle> {
    MAKER.load().await.ok()?(worker, level, origin).await
}

fn ask_worker(
    worker: Worker,
    level: Level,
    origin: Origin,
) -> LocalBoxFuture<'static, Option<Puzzle>> {
    let made = async move {
        match origin {
            Origin::Daily(day) => worker.ask(MakeDaily { day, level }).await.ok()?,
            _ => worker.ask(Generate { level, seed: use_seeds().seed() }).await.ok()?,
        }
    };
    made.boxed_local()
}
