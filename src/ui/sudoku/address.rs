//! Which puzzle the page opens with: the one in its address, else the saved game, else a new one.

use super::opener::{Opener, use_opener};
use super::query::read_daily;
use super::state::{Remark, Sudoku, use_sudoku};
use crate::engine::sudoku::{Level, Position, Puzzle, generate};
use crate::i18n::{Text, import, sentences};
use crate::platform::IN_BROWSER;
use crate::session::day::Day;
use crate::session::listing::Listed;
use crate::session::sudoku::{Opening, Origin};
use crate::ui::shell::*;
use crate::work::reading::ReadText;
use crate::work::sudoku::MakeDaily;
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use leptos_router::params::ParamsMap;
use std::sync::Arc;

/// The fields of a link that say more than 81 givens can.
const FURTHER_FIELDS: [&str; 6] = ["s", "m", "diagonals", "regions", "cages", "sums"];

/// Opens a faulty position in the editor. It is no `Callback`, since the message that offers it
/// outlasts the page.
pub type OnMend = Arc<dyn Fn(Position) + Send + Sync>;

/// The opening of a puzzle that a worker has to make or read first.
type Pending = LocalBoxFuture<'static, Result<(), Remark>>;

/// Follows the address for as long as the page is on show. The result is false while a link is
/// being read, when the current game is not the one that the player came for.
pub fn follow_address(on_mend: OnMend) -> ReadSignal<bool> {
    let (sudoku, opener, seeds) = (use_sudoku(), use_opener(), use_seeds());
    let (location, reading, workers) = (use_location(), Task::default(), use_workers());
    let links = Links { sudoku, opener, engine: workers.engine, reader: workers.reader, on_mend };
    let ((is_ready, set_ready), announcer) = (signal(false), use_announcer());
    let finish = move || {
        open_first_puzzle(sudoku, seeds);
        opener.prepared.prepare();
        set_ready.set(true);
    };
    let (query, search) = (location.query, location.search);
    let follow = move |query: &ParamsMap| match links.clone().open(query, search.get_untracked()) {
        None => {
            reading.cancel();
            finish();
        }
        Some(pending) => {
            set_ready.set(false);
            reading.start(async move {
                let result = pending.await;
                finish();
                if let Err(remark) = result {
                    // The live region may be as new as the page, and would then say nothing.
                    announcer.hold();
                    sudoku.remark(remark);
                }
            });
        }
    };
    // At once, or a blank board would be built first.
    if IN_BROWSER {
        follow(&query.get_untracked());
    }
    Effect::watch(move || query.get(), move |query, _, _| follow(query), false);
    is_ready
}

#[derive(Clone)]
struct Links {
    sudoku: Sudoku,
    opener: Opener,
    engine: Worker,
    reader: Worker,
    on_mend: OnMend,
}

impl Links {
    /// Opens what the query asks for, if anything: at once, or by the work that it returns.
    fn open(self, query: &ParamsMap, as_text: String) -> Option<Pending> {
        if let Some(date) = query.get_str("daily") {
            let daily = read_daily(date, query.get_str("level"), now().day());
            let current = self.sudoku.with_game_untracked(|game| (game.origin, game.level()));
            let is_open =
                daily.is_ok_and(|(day, level)| current == Some((Origin::Daily(day), level)));
            return (!is_open).then(|| self.open_daily(daily).boxed_local());
        }
        let text = query.get_str("p").or(query.get_str("s"))?;
        let has_more = FURTHER_FIELDS.iter().any(|field| query.get_str(field).is_some());
        match plain_puzzle(text).filter(|_| !has_more) {
            Some(puzzle) => {
                self.opener
                    .open_linked(Opening::new(puzzle, puzzle.level(), Origin::Imported), None);
                None
            }
            None => Some(self.read(as_text).boxed_local()),
        }
    }

    async fn open_daily(self, daily: Result<(Day, Level), Text>) -> Result<(), Remark> {
        let (day, level) = daily.map_err(Remark::plain)?;
        let made = self.engine.ask(MakeDaily { day, level }).await.map_err(Remark::plain)?;
        let puzzle = made.ok_or(Remark::plain(Text::WorkFailed))?;
        self.opener.open_linked(Opening::new(puzzle, level, Origin::Daily(day)), None);
        Ok(())
    }

    /// For a link that holds more, or less, than 81 sound givens.
    async fn read(self, query: String) -> Result<(), Remark> {
        let link = format!("/?{query}").as_str().into();
        let reply = self.reader.ask_about(ReadText::around(0), Some(&link)).await;
        let listing = reply.map_err(Remark::plain)?.map_err(|it| bad_link(import::refusal(it)))?;
        let first =
            listing.window.into_iter().next().ok_or_else(|| bad_link(Text::NothingFound))?;
        if let Some(opening) = first.opening() {
            let warning = first.finding.has_lost_progress.then_some(Text::LinkLostProgress);
            self.opener.open_linked(opening, warning);
            return Ok(());
        }
        let Listed { finding, .. } = first;
        let mut remark = bad_link(move |language| {
            finding.cause.as_ref().map(|cause| import::cause(language, cause)).unwrap_or_default()
        });
        if let Some(position) = finding.position {
            remark.button = Some((Text::MendInEditor, Arc::new(move || (self.on_mend)(position))));
        }
        Err(remark)
    }
}

fn bad_link(cause: impl Into<Phrase>) -> Remark {
    let cause = cause.into();
    Remark::plain(move |language| sentences(&[Text::BadLink.say(language), &cause.say(language)]))
}

/// The usual link, and a first easy puzzle, take a few milliseconds here. The worker would have to
/// be downloaded first.
fn plain_puzzle(text: &str) -> Option<Puzzle> {
    Puzzle::new(text.parse().ok()?).ok().filter(|puzzle| !puzzle.givens().blanks().is_empty())
}

fn open_first_puzzle(sudoku: Sudoku, seeds: Seeds) {
    if sudoku.with_game_untracked(|_| ()).is_none()
        && let Some(puzzle) = seeds.with(|random| generate(Level::Easy, random))
    {
        let opening = Opening::new(puzzle, Level::Easy, Origin::Generated);
        sudoku.replace(|saved, storage| saved.open(storage, opening, now()));
    }
}
