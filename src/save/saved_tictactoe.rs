//! The tic-tac-toe table and scores, kept in step with the store.

use super::{Record, Singleton, Vault};
use crate::engine::random::Random;
use crate::session::tictactoe::{Action, Game, Options, Report, Scores, Table};

#[derive(Debug)]
pub struct SavedTicTacToe {
    table: Table,
    scores: Scores,
    /// The game's record as this tab last read or wrote it.
    seen: Option<String>,
}

impl SavedTicTacToe {
    pub fn load(vault: &mut Vault, random: &mut Random) -> Self {
        let table = Table::new(Game::new(Options::default(), random));
        let mut saved = Self { table, scores: Scores::default(), seen: None };
        saved.catch_up(vault);
        saved
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Takes over what another tab has done.
    pub fn catch_up(&mut self, vault: &mut Vault) {
        self.scores = vault.get();
        if let Some(game) = vault.load_if_changed(Game::KEY, &mut self.seen) {
            self.table.replace_game(game);
        }
    }

    pub fn act(
        &mut self,
        vault: &mut Vault,
        action: Action,
        random: &mut Random,
    ) -> Option<Report> {
        self.catch_up(vault);
        let before = self.table.game().clone();
        let report = self.table.act(action, random);
        let game = self.table.game();
        // The scores go first. Should the game's write fail, its id keeps it from counting again.
        if game.settled && !before.settled {
            self.scores = vault.update(|scores: &mut Scores| scores.count(game));
        }
        if *game != before {
            vault.store_if_changed(Game::KEY, game.encode(), &mut self.seen);
        }
        report
    }

    pub fn change_scores(&mut self, vault: &mut Vault, change: fn(&mut Scores)) {
        self.scores = vault.update(change);
    }
}
