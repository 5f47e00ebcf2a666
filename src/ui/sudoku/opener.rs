//! Getting a puzzle onto the desk: new, daily, imported or from the shelf.

use super::daily_address::DailyAddress;
use super::full_shelf::ask_before_dropping;
use super::making;
use super::state::{Remark, Status, Sudoku, use_sudoku};
use super::supply::Supply;
use crate::engine::sudoku::Level;
use crate::i18n::{self, Text};
use crate::platform::{clock, page};
use crate::route::Page;
use crate::save::Opened;
use crate::save::games::GameId;
use crate::say;
use crate::session::day::Day;
use crate::session::sudoku::{Game, Opening, Origin};
use crate::ui::shell::*;
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct Opener {
    sudoku: Sudoku,
    pub(super) supply: Supply,
    making: Task,
}

pub fn use_opener() -> Opener {
    lasting(|| Opener { sudoku: use_sudoku(), supply: Supply::default(), making: Task::default() })
}

impl Opener {
    pub fn open_new(self, level: Level) {
        match self.supply.take(level) {
            Some(puzzle) => self.open(Opening::new(puzzle, level, Origin::Generated)),
            None => self.make(level, Origin::Generated),
        }
    }

    pub fn open_daily(self, day: Day, level: Level) {
        self.make(level, Origin::Daily(day));
    }

    /// Opens a puzzle and goes to it, after asking if that would push another off the shelf.
    pub fn open(self, opening: Opening) {
        self.open_then(opening, || {});
    }

    /// Calls `if_opened` once the puzzle is on the desk, and not if the player cancels.
    pub fn open_then(self, opening: Opening, if_opened: impl Fn() + Send + Sync + 'static) {
        let query = match opening.origin {
            Origin::Daily(day) => DailyAddress { day, level: opening.level }.query(),
            _ => String::new(),
        };
        self.open_with(opening, move || {
            if_opened();
            go_to_board(&query);
        });
    }

    /// Opens the puzzle that the address bar asks for, and leaves the address as it is. `greeting`
    /// gives what there is to say of it, unless it was on the desk already or has been played on.
    pub fn open_linked(
        self,
        opening: Opening,
        greeting: impl Fn() -> Option<Remark> + Send + Sync + 'static,
    ) {
        let before = self.current();
        let has_own = self.sudoku.with_game_untracked(Game::is_under_way) == Some(true);
        let linked = (opening.origin == Origin::Imported).then(|| Game::first_position(&opening));
        let is_played_on = move |game: &Game| {
            game.ending().is_none() && linked.is_some_and(|it| it != game.board().position())
        };
        self.open_with(opening, move || {
            if before == self.current() {
                return;
            }
            let greeting = match self.sudoku.with_game_untracked(is_played_on) {
                Some(true) => Some(Remark::plain(Text::PlayedOnSince)),
                _ => greeting(),
            };
            let remark = match (greeting, has_own) {
                (Some(greeting), true) => Some(greeting.and(Text::OwnGameKept)),
                (greeting, _) => greeting.or(has_own.then(|| Remark::plain(Text::OwnGameKept))),
            };
            remark.into_iter().for_each(|remark| self.sudoku.remark(remark));
        });
    }

    pub fn resume(self, id: GameId) {
        self.making.cancel();
        let before = self.current();
        match self.sudoku.replace(|saved, storage| saved.resume(storage, id, now())) {
            Some(opened) => self.tell_of(opened, before),
            None => self.sudoku.remark(Remark::plain(Text::GameGone)),
        }
        go_to_board("");
    }

    /// Asks the worker for a puzzle, and opens it unless another has been asked for since, or the
    /// player has gone on to another page or dialog.
    fn make(self, level: Level, origin: Origin) {
        let whereabouts = || (use_place().page_now(), use_dialogs().direction());
        let asked_at = whereabouts();
        self.making.start(async move {
            self.sudoku.status.set(Status::Remark(Remark::plain(Text::MakingPuzzle)));
            match making::make(use_worker(), level, origin).await {
                _ if whereabouts() != asked_at => self.sudoku.status.set(Status::Quiet),
                Some(puzzle) => self.open(Opening::new(puzzle, level, origin)),
                None => {
                    self.sudoku.status.set(Status::Quiet);
                    use_dialogs().close();
                    use_notices().show(Text::WorkFailed);
                }
            }
        });
    }

    fn open_with(self, opening: Opening, if_opened: impl Fn() + Send + Sync + 'static) {
        self.making.cancel();
        let oldest = self.sudoku.with_saved(|saved, storage| saved.would_drop(storage, &opening));
        let open = move || {
            let before = self.current();
            let opened =
                self.sudoku.replace(|saved, storage| saved.open(storage, opening.clone(), now()));
            self.tell_of(opened, before);
            if_opened();
        };
        match oldest {
            None => open(),
            Some((id, oldest)) => {
                self.sudoku.status.set(Status::Quiet);
                ask_before_dropping(id, oldest, Arc::new(open));
            }
        }
    }

    fn current(self) -> Option<GameId> {
        self.sudoku.with_saved(|saved, _| saved.id())
    }

    fn tell_of(self, opened: Opened, before: Option<GameId>) {
        self.supply.prepare();
        if before == self.current() {
            return;
        }
        let (language, announcer) = (use_locale().now(), use_announcer());
        let message =
            self.sudoku.with_game_untracked(|game| match (opened, i18n::sudoku::result(language, game)) {
                (_, Some(result)) => result,
                (Opened::Resumed, _) => {
                    say!(language, PuzzleResumed, game = i18n::sudoku::summary(language, game))
                }
                _ => say!(language, PuzzleStarted, game = i18n::sudoku::summary(language, game)),
            });
        announcer.hold();
        announcer.say(message.unwrap_or_default());
    }
}

fn go_to_board(query: &str) {
    let place = use_place();
    use_dialogs().close();
    if place.page_now() == Page::Sudoku {
        place.set_query(query);
        spawn(async {
            // After the dialog has handed the focus back.
            clock::next_task().await;
            page::scroll_to_top();
            use_focus().to_board();
        });
    } else {
        place.go_to(Page::Sudoku, query);
    }
}
