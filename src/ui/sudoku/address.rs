//! Which puzzle the page opens with: the one in its address, else the saved game, else a new one.

use super::daily_address::DailyAddress;
use super::making;
use super::opener::use_opener;
use super::state::{Remark, use_sudoku};
use crate::engine::sudoku::{Level, Puzzle, generate};
use crate::i18n::Text;
use crate::platform::IN_BROWSER;
use crate::session::sudoku::{Opening, Origin};
use crate::ui::shell::{Part, Task, now, on_change, use_seeds, use_worker};
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use leptos_router::params::ParamsMap;

/// Opens the puzzle in any text that a link can carry, or says what is wrong with it.
pub type LinkReader = fn(String) -> Pending;

/// The opening of a puzzle that has to be worked out first.
type Pending = LocalBoxFuture<'static, Result<(), Remark>>;

/// Follows the address for as long as the page is on show. The result is false while a link is
/// being read, when the game on the desk is not the one that the player came for.
pub fn follow_address(link_reader: Part<LinkReader>) -> ReadSignal<bool> {
    let (query, reading) = (use_location().query, Task::default());
    let (has_result, set_settled) = signal(false);
    let settle = move || {
        open_first_puzzle();
        use_opener().supply.prepare();
        set_settled.set(true);
    };
    let follow = move |query: ParamsMap| match open(&query, link_reader) {
        None => {
            reading.cancel();
            settle();
        }
        Some(pending) => {
            set_settled.set(false);
            reading.start(async move {
                let result = pending.await;
                settle();
                result.unwrap_or_else(|remark| use_sudoku().remark(remark));
            });
        }
    };
    // At once, or a blank board would be built first.
    if IN_BROWSER {
        untrack(|| follow(query.get()));
    }
    on_change(move || query.track(), move || follow(query.get()));
    has_result
}

/// Opens what the query asks for, if anything: at once, or by the work that it returns.
fn open(query: &ParamsMap, link_reader: Part<LinkReader>) -> Option<Pending> {
    if let Some(date) = query.get_str("daily") {
        let daily = DailyAddress::read(date, query.get_str("level"), now().day());
        let open = use_sudoku().with_game_untracked(|game| (game.origin, game.level()));
        let is_open = daily.is_ok_and(|it| open == Some((Origin::Daily(it.day), it.level)));
        return (!is_open).then(|| open_daily(daily).boxed_local());
    }
    let text = query.get("s").or_else(|| query.get("p"))?;
    if let Some(puzzle) = plain_puzzle(&text) {
        use_opener().open_linked(Opening::new(puzzle, puzzle.level(), Origin::Imported), || None);
        return None;
    }
    let read = async move {
        link_reader.load().await.map_err(|_| Remark::plain(Text::WorkFailed))?(text).await
    };
    Some(read.boxed_local())
}

async fn open_daily(daily: Result<DailyAddress, Text>) -> Result<(), Remark> {
    let DailyAddress { day, level } = daily.map_err(Remark::plain)?;
    let made = making::make(use_worker(), level, Origin::Daily(day)).await;
    let puzzle = made.ok_or(Remark::plain(Text::WorkFailed))?;
    use_opener().open_linked(Opening::new(puzzle, level, Origin::Daily(day)), || None);
    Ok(())
}

/// The usual link, and a first easy puzzle, take a few milliseconds here. The worker would have to
/// be downloaded first.
fn plain_puzzle(text: &str) -> Option<Puzzle> {
    Puzzle::new(text.parse().ok()?).ok().filter(|puzzle| !puzzle.givens().blanks().is_empty())
}

fn open_first_puzzle() {
    let sudoku = use_sudoku();
    if sudoku.with_session_untracked(|_| ()).is_none()
        && let Some(puzzle) = use_seeds().with(|random| generate(Level::Easy, random))
    {
        let opening = Opening::new(puzzle, Level::Easy, Origin::Generated);
        sudoku.replace(|saved, storage| saved.open(storage, opening, now()));
    }
}
