//! The sudoku desk, kept in step with the store, and the shelf of unfinished games.

use super::sudoku::{Current, GAME_KEYS, StoredGame, game_key};
use super::{Record, Shelved, Singleton, Vault};
use crate::engine::sudoku::{Grid, Puzzle};
use crate::session::settings::Settings;
use crate::session::sudoku::{Action, Desk, Game, Origin, Report, Solve, Solves};
use std::time::Duration;

/// How many unfinished games are kept, besides the one on the desk.
pub const SHELF_SIZE: usize = 20;

#[derive(Debug, Default)]
pub struct SavedSudoku {
    desk: Option<Desk>,
    order: u64,
    /// The game's record as this tab last read or wrote it.
    seen: Option<String>,
}

impl SavedSudoku {
    pub fn load(vault: &mut Vault) -> Self {
        let mut saved = Self::default();
        let current = vault.load::<Current>(Current::KEY);
        let givens = current
            .map(|current| current.givens)
            .or_else(|| Some(*saved.shelf(vault).first()?.game.puzzle().givens()));
        if let Some(Shelved { game, order }) = givens.and_then(|givens| saved.read(vault, &givens))
        {
            count_solve(vault, &game);
            (saved.desk, saved.order) = (Some(Desk::new(game)), order);
        }
        saved
    }

    pub fn desk(&self) -> Option<&Desk> {
        self.desk.as_ref()
    }

    pub fn game(&self) -> Option<&Game> {
        self.desk().map(Desk::game)
    }

    pub fn add_time(&mut self, time: Duration) {
        if let Some(desk) = &mut self.desk {
            desk.add_time(time);
        }
    }

    pub fn act(
        &mut self,
        vault: &mut Vault,
        action: Action,
        settings: &Settings,
    ) -> Option<Report> {
        if matches!(action, Action::Select(_) | Action::Move(_)) {
            return self.desk.as_mut()?.act(action, settings);
        }
        self.catch_up(vault);
        let desk = self.desk.as_mut()?;
        let was_finished = desk.game().finish.is_some();
        let report = desk.act(action, settings);
        if !was_finished {
            count_solve(vault, desk.game());
        }
        self.make_current(vault);
        report
    }

    /// Takes over what another tab has done to this game, and says if there was anything.
    pub fn catch_up(&mut self, vault: &mut Vault) -> bool {
        let newer = self.givens().and_then(|givens| self.read(vault, &givens));
        let Some((desk, newer)) = self.desk.as_mut().zip(newer) else { return false };
        self.order = newer.order;
        desk.catch_up(newer.game);
        true
    }

    /// Stores the time played, and says if another tab had moved the game on.
    pub fn store_time(&mut self, vault: &mut Vault) -> bool {
        let has_changed = self.catch_up(vault);
        // A game that another tab has finished or dropped is not brought back just for its time.
        if self.givens().is_some_and(|givens| vault.read(&game_key(&givens)).is_some()) {
            self.store(vault);
        }
        has_changed
    }

    /// Puts a puzzle on the desk, resuming its game if there is one. Says if it was resumed.
    pub fn open(&mut self, vault: &mut Vault, puzzle: Puzzle, origin: Origin) -> bool {
        self.store_time(vault);
        let left = self.game().filter(|game| !game.is_under_way() && *game.puzzle() != puzzle);
        if let Some(game) = left {
            Self::discard(vault, game);
        }
        let on_desk = self.game().filter(|game| *game.puzzle() == puzzle).cloned();
        self.seen = None;
        let stored = self.read(vault, puzzle.givens()).map(|shelved| shelved.game).or(on_desk);
        let is_resumed = stored.as_ref().is_some_and(Game::is_under_way);
        let mut game = stored.unwrap_or_else(|| Game::new(puzzle, origin));
        if let Origin::Daily(_) = origin {
            game.origin = origin;
        }
        self.desk = Some(Desk::new(game));
        self.make_current(vault);
        is_resumed
    }

    /// The unfinished games other than the one on the desk, latest first.
    pub fn shelf(&self, vault: &mut Vault) -> Vec<Shelved> {
        let mut shelf: Vec<Shelved> = Vec::new();
        for key in self.other_keys(vault) {
            let stored = vault.load::<Shelved>(&key).filter(|shelved| shelved.game.is_under_way());
            if let Some(shelved) = stored {
                shelf.insert(shelf.partition_point(|later| later.order > shelved.order), shelved);
            }
        }
        shelf
    }

    /// The game that would have to leave the shelf for `puzzle` to be opened.
    pub fn would_drop(&self, vault: &mut Vault, puzzle: &Puzzle) -> Option<Game> {
        let is_shelving =
            self.game().is_some_and(|game| game.is_under_way() && game.puzzle() != puzzle);
        if !is_shelving || self.other_keys(vault).len() < SHELF_SIZE {
            return None;
        }
        let mut shelf = self.shelf(vault);
        let is_resuming = shelf.iter().any(|shelved| shelved.game.puzzle() == puzzle);
        (shelf.len() >= SHELF_SIZE && !is_resuming).then(|| shelf.pop())?.map(|oldest| oldest.game)
    }

    pub fn discard(vault: &mut Vault, game: &Game) {
        vault.write(&game_key(game.puzzle().givens()), None);
    }

    fn givens(&self) -> Option<Grid> {
        self.game().map(|game| *game.puzzle().givens())
    }

    fn other_keys(&self, vault: &Vault) -> Vec<String> {
        let own = self.givens().map(|givens| game_key(&givens));
        let mut keys = vault.keys(GAME_KEYS);
        keys.retain(|key| Some(key) != own.as_ref());
        keys
    }

    fn read(&mut self, vault: &mut Vault, givens: &Grid) -> Option<Shelved> {
        vault.load_if_changed(&game_key(givens), &mut self.seen)
    }

    fn store(&mut self, vault: &mut Vault) {
        if let Some(game) = self.desk.as_ref().map(Desk::game) {
            let text = Shelved::encode_stored(&StoredGame::of(game, self.order));
            vault.store_if_changed(&game_key(game.puzzle().givens()), text, &mut self.seen);
        }
    }

    /// Stores the game, and makes it the one that the page opens with.
    fn make_current(&mut self, vault: &mut Vault) {
        let Some(givens) = self.givens() else { return };
        let current = vault.load::<Current>(Current::KEY);
        let is_current = current.is_some_and(|current| current.givens == givens);
        if !is_current {
            self.order =
                current.map_or(0, |current| current.order).max(self.order).saturating_add(1);
        }
        self.store(vault);
        if !is_current {
            vault.write(Current::KEY, Some(Current { givens, order: self.order }.encode()));
        }
    }
}

/// A puzzle counts once, so it is safe to do this again for a game that may have been missed.
fn count_solve(vault: &mut Vault, game: &Game) {
    if let Some(solve) = Solve::of(game) {
        vault.update(|solves: &mut Solves| solves.add(solve));
    }
}
