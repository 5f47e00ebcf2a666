//! The tic-tac-toe table and scores, kept in step with the store.

use super::record::{Record, Singleton};
use super::vault::Vault;
use crate::engine::random::Random;
use crate::session::tictactoe::{
    Action, Game, Options, Player, Report, Scoreboard, Scores, Sitting, Table,
};

#[derive(Debug)]
pub struct SavedTicTacToe {
    table: Table,
    scoreboard: Scoreboard,
    /// The game's record as this tab last read or wrote it.
    seen: Option<String>,
}

impl SavedTicTacToe {
    pub fn load(vault: &mut Vault, random: &mut Random) -> Self {
        let table = Table::new(Sitting::new(Game::new(Options::default(), random)));
        let mut saved = Self { table, scoreboard: Scoreboard::default(), seen: None };
        saved.catch_up(vault);
        saved
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The scores under the rules in play.
    pub fn scores(&self) -> &Scores {
        &self.scoreboard.by_rules[self.rules_index()]
    }

    /// Takes over what another tab has done.
    pub fn catch_up(&mut self, vault: &mut Vault) {
        self.scoreboard = vault.get();
        if let Some(sitting) = vault.load_if_changed(Sitting::KEY, &mut self.seen) {
            self.table.replace(sitting);
        }
    }

    pub fn act(
        &mut self,
        vault: &mut Vault,
        action: Action,
        random: &mut Random,
    ) -> Option<Report> {
        self.change(vault, |table| table.act(action, random))
    }

    pub fn rename(&mut self, vault: &mut Vault, player: Player, name: &str) {
        self.change(vault, |table| table.rename(player, name));
    }

    /// Changes the scores under the rules in play.
    pub fn change_scores(&mut self, vault: &mut Vault, change: fn(&mut Scores)) {
        let rules = self.rules_index();
        self.scoreboard = vault.update(|all: &mut Scoreboard| change(&mut all.by_rules[rules]));
    }

    fn rules_index(&self) -> usize {
        self.table.game().options.rules as usize
    }

    fn change<T>(&mut self, vault: &mut Vault, change: impl FnOnce(&mut Table) -> T) -> T {
        self.catch_up(vault);
        let before = self.table.sitting().clone();
        let result = change(&mut self.table);
        let game = self.table.game();
        // The scores go first. Should the game's write fail, its id keeps it from counting again.
        if game.id == before.game.id && game.is_settled() && !before.game.is_settled() {
            self.scoreboard = vault.update(|all: &mut Scoreboard| all.count(game));
        }
        if *self.table.sitting() != before {
            vault.store_if_changed(Sitting::KEY, self.table.sitting().encode(), &mut self.seen);
        }
        result
    }
}
