//! The sudoku desk, kept in step with the store.

use super::current::{Current, GameId, TimePlayed};
use super::results::{self, PuzzleResult};
use super::record::{Record, to_json};
use super::games::{self, MAX_UNFINISHED};
use super::sudoku_game::{SavedGame, StoredGame};
use super::storage::Storage;
use crate::session::day::{Day, Moment};
use crate::session::settings::Settings;
use crate::session::sudoku::{
    Action, ExplainedStep, SudokuSession, Event, Game, Status, Move, Opening, Origin, Report, Search, GameState,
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
struct OpenGame {
    session: SudokuSession,
    id: GameId,
    order: u64,
    played: Option<Day>,
    /// The game's record as this tab last read or wrote it.
    seen: Option<String>,
}

#[derive(Debug, Default)]
pub struct SavedSudoku(Option<OpenGame>);

impl SavedSudoku {
    /// The store's current game or, if that is gone, the latest unfinished one.
    pub fn load(storage: &mut Storage) -> Self {
        let current = storage.load::<Current>(Current::KEY).and_then(|it| OpenGame::load(storage, it.id));
        Self(current.or_else(|| {
            let (latest, _) = games::under_way(storage).into_iter().min_by_key(games::age)?;
            OpenGame::load(storage, latest)
        }))
    }

    pub fn session(&self) -> Option<&SudokuSession> {
        self.0.as_ref().map(|open| &open.session)
    }

    pub fn game(&self) -> Option<&Game> {
        self.session().map(SudokuSession::game)
    }

    pub fn id(&self) -> Option<GameId> {
        self.0.as_ref().map(|open| open.id)
    }

    pub fn add_time(&mut self, time: Duration) {
        if let Some(OpenGame { session, .. }) = &mut self.0 {
            session.record(Event::TimePassed(time));
        }
    }

    /// See [`SudokuSession::follow`].
    pub fn follow(&mut self, search: &Search, step: ExplainedStep) -> bool {
        self.0.as_mut().is_some_and(|open| open.session.follow(search, step))
    }

    pub fn act(
        &mut self,
        storage: &mut Storage,
        action: Action,
        settings: &Settings,
        now: Moment,
    ) -> Option<Report> {
        let open = self.0.as_mut()?;
        if action.only_selects() {
            return open.session.act(action, settings);
        }
        let was_stale = open.catch_up(storage);
        let before = open.session.game().state();
        let is_left_behind = before.ending().is_some() && (was_stale || !open.is_current(storage));
        match action {
            Action::Replay => {}
            Action::Undo | Action::Redo | Action::Clear if is_left_behind => {
                return Some(Report::FinishedElsewhere);
            }
            _ if is_left_behind => return open.session.act(action, settings),
            _ => {}
        }
        let mut report = open.session.act(action, settings);
        let after = open.session.game().state();
        let has_ended = after.ending().is_some() && before.ending().is_none();
        if has_ended && !before.round.is_replay() {
            // Another game of the puzzle may have had help, or a result, since this was opened.
            if let Some(news) = PuzzleResult::look_up(storage, &open.id.givens).news() {
                open.session.record(news);
            }
            report = open.session.ending();
        }
        if has_ended || after.round.assisted != before.round.assisted {
            results::enter(storage, open.session.game(), Some(now));
        }
        open.make_current(storage, now);
        report
    }

    /// Takes over what another tab has done to this game, and says if there was anything.
    pub fn catch_up(&mut self, storage: &mut Storage) -> bool {
        self.0.as_mut().is_some_and(|open| open.catch_up(storage))
    }

    /// Stores the time played and nothing else, and says if another tab had moved the game on.
    pub fn store_time(&mut self, storage: &mut Storage) -> bool {
        let has_changed = self.catch_up(storage);
        storage.retry();
        let Some(OpenGame { session, id, .. }) = &self.0 else { return has_changed };
        let (key, time) = (games::time_key(*id), session.game().elapsed());
        // A game that another tab has removed is not brought back just for its time.
        if session.game().clock_runs()
            && storage.read(&games::game_key(*id)).is_some()
            && storage.load(&key).is_none_or(|TimePlayed(stored)| stored < time)
        {
            storage.write(&key, Some(TimePlayed(time).encode()));
        }
        has_changed
    }

    /// Puts a puzzle on the desk, resuming its game if there is one.
    pub fn open(&mut self, storage: &mut Storage, opening: Opening, now: Moment) -> Opened {
        self.store_time(storage);
        let givens = *opening.puzzle.givens();
        let copies = games::copies(storage, &givens);
        let (id, mut game, is_resumed) = match Self::game_for(&opening, &copies) {
            Some((id, saved)) => (*id, saved.game.clone(), saved.game.is_under_way()),
            None => {
                let game = fresh_game(opening.clone(), PuzzleResult::look_up(storage, &givens), now);
                (games::free_id(givens, &copies), game, false)
            }
        };
        if let Origin::Daily(_) = opening.origin {
            game.origin = opening.origin;
            game.record(Event::Touched);
        }
        let is_finished = game.ending().is_some();
        self.switch_to(storage, id, game, now);
        match (is_finished, is_resumed) {
            (true, _) => Opened::Finished,
            (false, true) => Opened::Resumed,
            (false, false) => Opened::Started,
        }
    }

    /// Takes a game from the shelf, unless another tab has removed it.
    pub fn resume(&mut self, storage: &mut Storage, id: GameId, now: Moment) -> Option<Opened> {
        self.store_time(storage);
        let game = games::load(storage, id)?.game;
        let opened = if game.ending().is_some() { Opened::Finished } else { Opened::Resumed };
        self.switch_to(storage, id, game, now);
        Some(opened)
    }

    /// The unfinished games other than the one on the desk, latest first.
    pub fn other_unfinished(&self, storage: &mut Storage) -> Vec<(GameId, SavedGame)> {
        let mut games = games::unfinished(storage);
        games.retain(|(id, _)| Some(*id) != self.id());
        games
    }

    /// The game that would have to leave the shelf for `opening` to be opened.
    pub fn would_drop(&self, storage: &mut Storage, opening: &Opening) -> Option<(GameId, SavedGame)> {
        if !self.game().is_some_and(Game::is_under_way) || games::count(storage) <= MAX_UNFINISHED {
            return None;
        }
        let copies = games::copies(storage, opening.puzzle.givens());
        let existing = Self::game_for(opening, &copies);
        if existing.is_some_and(|(_, saved)| saved.game.is_under_way()) {
            return None;
        }
        let mut others = games::under_way(storage);
        others.retain(|(id, _)| Some(*id) != self.id());
        let is_full = others.len() >= MAX_UNFINISHED;
        others.into_iter().max_by_key(games::age).filter(|_| is_full)
    }

    /// The stored game that an opening continues. A position with progress of its own is played
    /// beside the player's game of that puzzle, not over it.
    fn game_for<'a>(
        opening: &Opening,
        copies: &'a [(GameId, SavedGame)],
    ) -> Option<&'a (GameId, SavedGame)> {
        let continues = |game: &Game| {
            opening.progress.as_ref().is_none_or(|progress| {
                !opening.is_exact && game.moves().next() == Some(progress)
                    || game.board().position() == Game::first_position(opening)
            })
        };
        copies.iter().filter(|(_, it)| continues(&it.game)).min_by_key(|copy| games::age(copy))
    }

    fn switch_to(&mut self, storage: &mut Storage, id: GameId, game: Game, now: Moment) {
        let saved = SavedGame { game, order: 0, played: None };
        let mut open = OpenGame::new(storage, id, saved, Some(now));
        match self.0.take() {
            // Going back to a link's page opens its game again, which keeps its hint and selection.
            Some(mut same) if same.id == id => {
                same.session.catch_up(open.session.game().clone());
                open.session = same.session;
            }
            Some(left) if left.session.game().status() == Status::New => {
                games::write(storage, left.id, None)
            }
            _ => {}
        }
        self.0.insert(open).make_current(storage, now);
        games::prune(storage, Some(id));
    }
}

/// A solved puzzle whose game has been pruned still opens with its result.
fn fresh_game(opening: Opening, known: PuzzleResult, now: Moment) -> Game {
    let solve = known.solve.filter(|_| opening.progress.is_none());
    let game = Game::new(opening, Some(now.day()));
    let solved = solve.and_then(|solve| {
        let mut solved = game.clone();
        solved.play(Move::Reveal).ok()?;
        solved.in_state(GameState::ended(solve.ending()))
    });
    solved.unwrap_or(game)
}

impl OpenGame {
    fn load(storage: &mut Storage, id: GameId) -> Option<Self> {
        let mut seen = None;
        let saved = games::load_if_changed(storage, id, &mut seen)?;
        Some(Self { seen, ..Self::new(storage, id, saved, None) })
    }

    /// Squares the game with the ledger, both ways.
    fn new(storage: &mut Storage, id: GameId, saved: SavedGame, now: Option<Moment>) -> Self {
        let SavedGame { mut game, order, played } = saved;
        let news = PuzzleResult::look_up(storage, &id.givens).news();
        if let Some(news) = news.filter(|_| game.ending().is_none()) {
            game.record(news);
        }
        results::enter(storage, &game, now);
        Self { session: SudokuSession::new(game), id, order, played, seen: None }
    }

    fn catch_up(&mut self, storage: &mut Storage) -> bool {
        let Some(newer) = games::load_if_changed(storage, self.id, &mut self.seen) else {
            return false;
        };
        (self.order, self.played) = (newer.order, newer.played);
        self.session.catch_up(newer.game);
        true
    }

    fn is_current(&self, storage: &mut Storage) -> bool {
        storage.load::<Current>(Current::KEY).is_none_or(|current| current.id == self.id)
    }

    /// Stores the game, and makes it the one that the page opens with.
    fn make_current(&mut self, storage: &mut Storage, now: Moment) {
        let stored = storage.load::<Current>(Current::KEY);
        self.order = match stored {
            Some(current) if current.id == self.id => current.order,
            _ => stored.map_or(0, |current| current.order).max(self.order).saturating_add(1),
        };
        self.played = Some(now.day());
        let text = Some(to_json(&StoredGame::of(self.session.game(), self.order, self.played)));
        if text != self.seen {
            self.seen.clone_from(&text);
            games::write(storage, self.id, text);
        }
        let current = Current { id: self.id, order: self.order };
        if stored != Some(current) {
            storage.write(Current::KEY, Some(current.encode()));
        }
    }
}
