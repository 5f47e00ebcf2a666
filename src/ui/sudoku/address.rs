//! Which puzzle the page opens with: the one in its address, else the saved game, else a new one.

use super::opener::use_opener;
use super::state::{Remark, use_sudoku};
use crate::engine::sudoku::{Level, Puzzle, generate};
use crate::i18n::Text;
use crate::session::sudoku::{Opening, Origin};
use crate::ui::shell::{Part, Task, now, use_dice};
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

/// Opens the puzzle in any text that a link can carry, or says what is wrong with it.
pub type LinkReader = fn(String) -> LocalBoxFuture<'static, Result<(), Remark>>;

/// Follows the address for as long as the page is on show. The result is false while a link is
/// being read, when the game on the desk is not the one that the player came for.
pub fn follow_address(link_reader: Part<LinkReader>) -> ReadSignal<bool> {
    let (query, reading) = (use_query_map(), Task::default());
    let link = Memo::new(move |_| query.with(|query| query.get("s").or_else(|| query.get("p"))));
    let (is_settled, set_settled) = signal(false);
    let settle = move || {
        open_first_puzzle();
        use_opener().supply.prepare();
        set_settled.set(true);
    };
    let follow = move |link: &Option<String>| match link
        .clone()
        .map(|text| plain_puzzle(&text).ok_or(text))
    {
        Some(Err(text)) => {
            set_settled.set(false);
            reading.start(async move {
                let result = match link_reader.load().await {
                    Ok(read) => read(text).await,
                    Err(_) => Err(Remark::plain(Text::WorkFailed)),
                };
                settle();
                result.unwrap_or_else(|remark| use_sudoku().remark(remark));
            });
        }
        plain => {
            reading.cancel();
            if let Some(Ok(puzzle)) = plain {
                use_opener().open_linked(Opening::new(puzzle, puzzle.level(), Origin::Imported));
            }
            settle();
        }
    };
    Effect::watch(move || link.get(), move |link, _, _| follow(link), true);
    is_settled
}

/// The usual link, and a first easy puzzle, take a few milliseconds here. The worker would have to
/// be downloaded first.
fn plain_puzzle(text: &str) -> Option<Puzzle> {
    Puzzle::new(text.parse().ok()?).ok().filter(|puzzle| !puzzle.givens().blanks().is_empty())
}

fn open_first_puzzle() {
    let sudoku = use_sudoku();
    if sudoku.with_desk_now(|_| ()).is_none()
        && let Some(puzzle) = use_dice().with(|random| generate(Level::Easy, random))
    {
        let opening = Opening::new(puzzle, Level::Easy, Origin::Generated);
        sudoku.replace(|saved, vault| saved.open(vault, opening, now()));
    }
}
