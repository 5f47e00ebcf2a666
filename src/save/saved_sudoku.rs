//! The sudoku desk, kept in step with the store.

use super::current::{Current, GameId, TimePlayed};
use super::ledger::{self, Known};
use super::record::{Record, to_json};
use super::shelf::{self, SHELF_SIZE};
use super::sudoku_game::{Shelved, StoredGame};
use super::vault::Vault;
use crate::session::day::{Day, Moment};
use crate::session::settings::Settings;
use crate::session::sudoku::{
    Action, Advice, Desk, Event, Game, Life, Move, Opening, Origin, Report, Search, Standing,
};
use std::time::Duration;

/// What opening a puzzle put on the desk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opened {
    Started,
    Resumed,
    /// A puzzle that is solved already, with its result.
    Finished,
}

#[derive(Debug)]
struct OnDesk {
    desk: Desk,
    id: GameId,
    order: u64,
    played: Option<Day>,
    /// The game's record as this tab last read or wrote it.
    seen: Option<String>,
}

#[derive(Debug, Default)]
pub struct SavedSudoku(Option<OnDesk>);

impl SavedSudoku {
    /// The store's current game or, if that is gone, the latest unfinished one.
    pub fn load(vault: &mut Vault) -> Self {
        let current = vault.load::<Current>(Current::KEY).and_then(|it| OnDesk::load(vault, it.id));
        Self(current.or_else(|| {
            let (latest, _) = shelf::under_way(vault).into_iter().min_by_key(shelf::age)?;
            OnDesk::load(vault, latest)
        }))
    }

    pub fn desk(&self) -> Option<&Desk> {
        self.0.as_ref().map(|on_desk| &on_desk.desk)
    }

    pub fn game(&self) -> Option<&Game> {
        self.desk().map(Desk::game)
    }

    pub fn id(&self) -> Option<GameId> {
        self.0.as_ref().map(|on_desk| on_desk.id)
    }

    pub fn add_time(&mut self, time: Duration) {
        if let Some(OnDesk { desk, .. }) = &mut self.0 {
            desk.note(Event::TimePassed(time));
        }
    }

    /// See [`Desk::follow`].
    pub fn follow(&mut self, search: &Search, advice: Advice) -> bool {
        self.0.as_mut().is_some_and(|on_desk| on_desk.desk.follow(search, advice))
    }

    pub fn act(
        &mut self,
        vault: &mut Vault,
        action: Action,
        settings: &Settings,
        now: Moment,
    ) -> Option<Report> {
        let on_desk = self.0.as_mut()?;
        if action.only_selects() {
            return on_desk.desk.act(action, settings);
        }
        let was_stale = on_desk.catch_up(vault);
        let before = on_desk.desk.game().standing();
        let is_left_behind = before.ending().is_some() && (was_stale || !on_desk.is_current(vault));
        match action {
            Action::Replay => {}
            Action::Undo | Action::Redo | Action::Clear if is_left_behind => {
                return Some(Report::FinishedElsewhere);
            }
            _ if is_left_behind => return on_desk.desk.act(action, settings),
            _ => {}
        }
        let mut report = on_desk.desk.act(action, settings);
        let after = on_desk.desk.game().standing();
        let has_ended = after.ending().is_some() && before.ending().is_none();
        if has_ended && !before.round.is_replay() {
            // Another game of the puzzle may have had help, or a result, since this was opened.
            if let Some(news) = Known::look_up(vault, &on_desk.id.givens).news() {
                on_desk.desk.note(news);
            }
            report = on_desk.desk.ending();
        }
        if has_ended || after.round.assisted != before.round.assisted {
            ledger::enter(vault, on_desk.desk.game(), Some(now));
        }
        on_desk.make_current(vault, now);
        report
    }

    /// Takes over what another tab has done to this game, and says if there was anything.
    pub fn catch_up(&mut self, vault: &mut Vault) -> bool {
        self.0.as_mut().is_some_and(|on_desk| on_desk.catch_up(vault))
    }

    /// Stores the time played and nothing else, and says if another tab had moved the game on.
    pub fn store_time(&mut self, vault: &mut Vault) -> bool {
        let has_changed = self.catch_up(vault);
        vault.retry();
        let Some(OnDesk { desk, id, .. }) = &self.0 else { return has_changed };
        let (key, time) = (shelf::time_key(*id), desk.game().elapsed());
        // A game that another tab has removed is not brought back just for its time.
        if desk.game().clock_runs()
            && vault.read(&shelf::game_key(*id)).is_some()
            && vault.load(&key).is_none_or(|TimePlayed(stored)| stored < time)
        {
            vault.write(&key, Some(TimePlayed(time).encode()));
        }
        has_changed
    }

    /// Puts a puzzle on the desk, resuming its game if there is one.
    pub fn open(&mut self, vault: &mut Vault, opening: Opening, now: Moment) -> Opened {
        self.store_time(vault);
        let givens = *opening.puzzle.givens();
        let copies = shelf::copies(vault, &givens);
        let (id, mut game, is_resumed) = match Self::game_for(&opening, &copies) {
            Some((id, shelved)) => (*id, shelved.game.clone(), shelved.game.is_under_way()),
            None => {
                let game = fresh_game(opening.clone(), Known::look_up(vault, &givens), now);
                (shelf::free_id(givens, &copies), game, false)
            }
        };
        if let Origin::Daily(_) = opening.origin {
            game.origin = opening.origin;
            game.note(Event::Touched);
        }
        let is_finished = game.ending().is_some();
        self.put_on_desk(vault, id, game, now);
        match (is_finished, is_resumed) {
            (true, _) => Opened::Finished,
            (false, true) => Opened::Resumed,
            (false, false) => Opened::Started,
        }
    }

    /// Takes a game from the shelf, unless another tab has removed it.
    pub fn resume(&mut self, vault: &mut Vault, id: GameId, now: Moment) -> Option<Opened> {
        self.store_time(vault);
        let game = shelf::load(vault, id)?.game;
        let opened = if game.ending().is_some() { Opened::Finished } else { Opened::Resumed };
        self.put_on_desk(vault, id, game, now);
        Some(opened)
    }

    /// The unfinished games other than the one on the desk, latest first.
    pub fn shelf(&self, vault: &mut Vault) -> Vec<(GameId, Shelved)> {
        let mut games = shelf::unfinished(vault);
        games.retain(|(id, _)| Some(*id) != self.id());
        games
    }

    /// The game that would have to leave the shelf for `opening` to be opened.
    pub fn would_drop(&self, vault: &mut Vault, opening: &Opening) -> Option<(GameId, Shelved)> {
        if !self.game().is_some_and(Game::is_under_way) || shelf::count(vault) <= SHELF_SIZE {
            return None;
        }
        let copies = shelf::copies(vault, opening.puzzle.givens());
        let existing = Self::game_for(opening, &copies);
        if existing.is_some_and(|(_, shelved)| shelved.game.is_under_way()) {
            return None;
        }
        let mut others = shelf::under_way(vault);
        others.retain(|(id, _)| Some(*id) != self.id());
        let is_full = others.len() >= SHELF_SIZE;
        others.into_iter().max_by_key(shelf::age).filter(|_| is_full)
    }

    /// The stored game that an opening continues. A position with progress of its own is played
    /// beside the player's game of that puzzle, not over it.
    fn game_for<'a>(
        opening: &Opening,
        copies: &'a [(GameId, Shelved)],
    ) -> Option<&'a (GameId, Shelved)> {
        let continues = |game: &Game| {
            opening.progress.as_ref().is_none_or(|progress| {
                !opening.is_exact && game.moves().next() == Some(progress)
                    || game.sheet().position() == Game::first_position(opening)
            })
        };
        copies.iter().filter(|(_, it)| continues(&it.game)).min_by_key(|copy| shelf::age(copy))
    }

    fn put_on_desk(&mut self, vault: &mut Vault, id: GameId, game: Game, now: Moment) {
        let shelved = Shelved { game, order: 0, played: None };
        let mut on_desk = OnDesk::new(vault, id, shelved, Some(now));
        match self.0.take() {
            // Going back to a link's page opens its game again, which keeps its hint and selection.
            Some(mut same) if same.id == id => {
                same.desk.catch_up(on_desk.desk.game().clone());
                on_desk.desk = same.desk;
            }
            Some(left) if left.desk.game().life() == Life::New => {
                shelf::write(vault, left.id, None)
            }
            _ => {}
        }
        self.0.insert(on_desk).make_current(vault, now);
        shelf::prune(vault, Some(id));
    }
}

/// A solved puzzle whose game has been pruned still opens with its result.
fn fresh_game(opening: Opening, known: Known, now: Moment) -> Game {
    let solve = known.solve.filter(|_| opening.progress.is_none());
    let game = Game::new(opening, Some(now.day()));
    let solved = solve.and_then(|solve| {
        let mut solved = game.clone();
        solved.play(Move::Reveal).ok()?;
        solved.in_standing(Standing::ended(solve.ending()))
    });
    solved.unwrap_or(game)
}

impl OnDesk {
    fn load(vault: &mut Vault, id: GameId) -> Option<Self> {
        let mut seen = None;
        let shelved = shelf::load_if_changed(vault, id, &mut seen)?;
        Some(Self { seen, ..Self::new(vault, id, shelved, None) })
    }

    /// Squares the game with the ledger, both ways.
    fn new(vault: &mut Vault, id: GameId, shelved: Shelved, now: Option<Moment>) -> Self {
        let Shelved { mut game, order, played } = shelved;
        let news = Known::look_up(vault, &id.givens).news();
        if let Some(news) = news.filter(|_| game.ending().is_none()) {
            game.note(news);
        }
        ledger::enter(vault, &game, now);
        Self { desk: Desk::new(game), id, order, played, seen: None }
    }

    fn catch_up(&mut self, vault: &mut Vault) -> bool {
        let Some(newer) = shelf::load_if_changed(vault, self.id, &mut self.seen) else {
            return false;
        };
        (self.order, self.played) = (newer.order, newer.played);
        self.desk.catch_up(newer.game);
        true
    }

    fn is_current(&self, vault: &mut Vault) -> bool {
        vault.load::<Current>(Current::KEY).is_none_or(|current| current.id == self.id)
    }

    /// Stores the game, and makes it the one that the page opens with.
    fn make_current(&mut self, vault: &mut Vault, now: Moment) {
        let stored = vault.load::<Current>(Current::KEY);
        self.order = match stored {
            Some(current) if current.id == self.id => current.order,
            _ => stored.map_or(0, |current| current.order).max(self.order).saturating_add(1),
        };
        self.played = Some(now.day());
        let text = Some(to_json(&StoredGame::of(self.desk.game(), self.order, self.played)));
        if text != self.seen {
            self.seen.clone_from(&text);
            shelf::write(vault, self.id, text);
        }
        let current = Current { id: self.id, order: self.order };
        if stored != Some(current) {
            vault.write(Current::KEY, Some(current.encode()));
        }
    }
}
