//! Getting a puzzle onto the desk: new, daily, linked or from the shelf.

use super::Sudoku;
use super::message::{self, Status};
use crate::engine::sudoku::reader::{self, Found};
use crate::engine::sudoku::{Level, Puzzle, generate, try_generate};
use crate::i18n::sudoku::summary;
use crate::platform::{clock, tasks};
use crate::route::Page;
use crate::save::SavedSudoku;
use crate::say;
use crate::session::day::Day;
use crate::session::sudoku::{Game, Origin, daily_random};
use crate::ui::app::{App, Tickets, Unwatched};
use crate::ui::dialogs::Dialog;
use crate::ui::navigation;
use crate::ui::widgets::{effect, rescue_focus};
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use std::time::Duration;

/// Preparing waits this long, so that it never delays painting the puzzle just asked for.
const BREATHER: Duration = Duration::from_millis(60);

pub fn today() -> Day {
    Day::containing(clock::local_seconds())
}

/// A puzzle about to go on the desk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// Whether the address bar asked for it, and so still describes it.
    pub is_linked: bool,
}

impl Opening {
    pub fn new(puzzle: Puzzle, origin: Origin) -> Self {
        Self { puzzle, origin, is_linked: false }
    }
}

/// Keeps the next puzzle of each level ready.
#[derive(Default)]
pub struct Supply {
    prepared: Unwatched<[Option<Puzzle>; Level::GENERATED.len()]>,
    preparations: Tickets,
    requests: Tickets,
}

impl Supply {
    fn prepare(&'static self, app: App) {
        let is_latest = self.preparations.issue();
        let step = move || {
            let mut prepared = self.prepared.lock();
            let chosen = app.settings.get_untracked().level;
            let missing = [chosen]
                .into_iter()
                .chain(Level::GENERATED)
                .find(|&level| prepared[level as usize].is_none());
            let Some(level) = missing.filter(|_| is_latest()) else { return false };
            prepared[level as usize] = try_generate(level, &mut app.random.lock());
            true
        };
        tasks::after(BREATHER, move || tasks::in_slices(Box::new(step)));
    }
}

impl Sudoku {
    pub fn keep_spare(&self, easy: Option<Puzzle>) {
        self.supply.prepared.lock()[Level::Easy as usize] = easy;
    }

    /// On the sudoku page, opens the puzzle in the address, else the saved game, else a new easy one.
    pub(super) fn follow_address(&'static self, app: App) {
        let query = use_location().search;
        let mut last = None;
        effect(move || {
            let now = (app.page() == Page::Sudoku).then(|| query.get());
            if std::mem::replace(&mut last, now.clone()) == now {
                return;
            }
            let Some(query) = now else { return };
            let linked = web_sys::UrlSearchParams::new_with_str(&query)
                .ok()
                .and_then(|query| query.get("p"));
            let bad_link = linked.and_then(|text| self.open_link(&text, app).err());
            if self.with_desk_now(|_| ()).is_none() {
                let spare = self.supply.prepared.lock()[Level::Easy as usize].take();
                let puzzle = spare.or_else(|| generate(Level::Easy, &mut app.random.lock()));
                puzzle
                    .into_iter()
                    .for_each(|puzzle| _ = self.put_on_desk(puzzle, Origin::Generated, app));
            }
            if let Some(found) = bad_link {
                self.status.set(Status::BadLink(Box::new(found)));
                app.announce(message::bad_link(app.language_now(), found.as_ref()));
            }
            self.supply.prepare(app);
        });
    }

    fn open_link(&'static self, text: &str, app: App) -> Result<(), Option<Found>> {
        let found = reader::read(text).ok().and_then(|found| found.first().copied());
        let puzzle = found.and_then(|found| found.puzzle().ok()).ok_or(found)?;
        if self.with_desk_now(|desk| *desk.game().puzzle() != puzzle).unwrap_or(true) {
            self.open(Opening { puzzle, origin: Origin::Imported, is_linked: true }, app);
        }
        Ok(())
    }

    pub fn open_new(&'static self, level: Level, app: App) {
        let attempt = move || {
            let prepared =
                self.supply.prepared.lock().get_mut(level as usize).and_then(Option::take);
            prepared.or_else(|| try_generate(level, &mut app.random.lock()))
        };
        self.request(Box::new(attempt), Origin::Generated, app);
    }

    pub fn open_daily(&'static self, level: Level, app: App) {
        let mut random = daily_random(today(), level);
        self.request(
            Box::new(move || try_generate(level, &mut random)),
            Origin::Daily(today()),
            app,
        );
    }

    /// Opens a puzzle, after asking if that would push another off the shelf.
    pub fn open(&'static self, opening: Opening, app: App) {
        match app.with_vault(|vault| self.saved.read_untracked().would_drop(vault, &opening.puzzle))
        {
            Some(oldest) => app.open(Dialog::ShelfFull(Box::new((opening, oldest)))),
            None => self.open_dropping(opening, None, app),
        }
    }

    pub fn open_dropping(&'static self, opening: Opening, dropped: Option<&Game>, app: App) {
        if let Some(game) = dropped {
            app.with_vault(|vault| SavedSudoku::discard(vault, game));
        }
        self.supply.requests.cancel();
        let is_resumed = self.put_on_desk(opening.puzzle, opening.origin, app);
        app.close_dialog();
        if app.page_now() != Page::Sudoku {
            navigation::go_to(Page::Sudoku, app);
        } else if !opening.is_linked {
            navigation::drop_query();
            rescue_focus();
        }
        app.announcer.hold();
        let language = app.language_now();
        let game = self.with_desk_now(|desk| summary(language, desk.game())).unwrap_or_default();
        app.announce(if is_resumed {
            say!(language, PuzzleResumed, game)
        } else {
            say!(language, PuzzleStarted, game)
        });
        self.supply.prepare(app);
    }

    fn request(
        &'static self,
        mut attempt: Box<dyn FnMut() -> Option<Puzzle>>,
        origin: Origin,
        app: App,
    ) {
        let is_wanted = self.supply.requests.issue();
        self.supply.preparations.cancel();
        self.status.set(Status::Making);
        tasks::in_slices(Box::new(move || {
            let Some(puzzle) = is_wanted().then(&mut attempt).flatten() else { return is_wanted() };
            self.status.set(Status::Quiet);
            self.open(Opening::new(puzzle, origin), app);
            false
        }));
    }

    fn put_on_desk(&self, puzzle: Puzzle, origin: Origin, app: App) -> bool {
        self.bank_time(app);
        self.status.set(Status::Quiet);
        app.with_vault(|vault| self.saved.write().open(vault, puzzle, origin))
    }
}
