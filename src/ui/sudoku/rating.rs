//! How hard the puzzle is. It gives a technique away, so it is told only when the player asks.

use super::state::{Remark, use_sudoku};
use crate::engine::sudoku::explain::Options;
use crate::i18n::{self, Text};
use crate::session::settings::Switch;
use crate::ui::shell::{Part, later, use_preferences, use_worker};
use crate::work::sudoku::{Assess, Assessment};
use futures::FutureExt;
use futures::future::LocalBoxFuture;

type Rater = fn() -> LocalBoxFuture<'static, Option<Remark>>;

const RATER: Part<Rater> = later!(extras, || rate().boxed_local(), Rater);

pub fn tell_rating() {
    let sudoku = use_sudoku();
    sudoku.run_errand(Text::Rating, async move {
        let remark = async { RATER.load().await.ok()?().await }.await;
        sudoku.remark(remark.unwrap_or_else(|| Remark::plain(Text::WorkFailed)));
    });
}

async fn rate() -> Option<Remark> {
    let puzzle = use_sudoku().with_game_untracked(|game| *game.puzzle())?;
    let options = Options { uniqueness: use_preferences().now().is_on(Switch::Uniqueness) };
    let Assessment { rating, hardest, .. } =
        use_worker().ask(Assess(puzzle, options)).await.ok()?;
    let hardest = hardest?;
    Some(Remark::plain(move |language| i18n::hint::rating(language, rating, hardest)))
}
