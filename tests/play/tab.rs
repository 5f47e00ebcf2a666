//! A browser tab without the browser.

use crate::common::*;
use tretre::engine::random::Random;
use tretre::engine::sudoku::{Cell, Puzzle};
use tretre::engine::tictactoe::Square;
use tretre::i18n::{self, Language};
use tretre::save::{MemoryStore, SavedSudoku, SavedTicTacToe, Vault};
use tretre::session::settings::Settings;
use tretre::session::sudoku::{Action, Desk, Game, Origin, Pen};
use tretre::session::tictactoe as ttt;

pub struct Tab {
    pub store: MemoryStore,
    pub vault: Vault,
    pub settings: Settings,
    pub sudoku: SavedSudoku,
    pub tic_tac_toe: SavedTicTacToe,
    random: Random,
}

impl Tab {
    pub fn on(store: &MemoryStore) -> Self {
        let (mut vault, mut random) = (Vault::new(store.clone()), Random::from_seed(10));
        let (sudoku, tic_tac_toe) =
            (SavedSudoku::load(&mut vault), SavedTicTacToe::load(&mut vault, &mut random));
        Self { store: store.clone(), settings: vault.get(), vault, sudoku, tic_tac_toe, random }
    }

    pub fn with_sample() -> Self {
        let mut tab = Self::on(&MemoryStore::default());
        tab.open(puzzle(SAMPLE));
        tab
    }

    pub fn another(&self) -> Self {
        Self::on(&self.store)
    }

    pub fn open(&mut self, puzzle: Puzzle) -> bool {
        self.sudoku.open(&mut self.vault, puzzle, Origin::Imported)
    }

    pub fn desk(&self) -> &Desk {
        self.sudoku.desk().unwrap()
    }

    pub fn game(&self) -> &Game {
        self.desk().game()
    }

    /// Returns what the player is told, in English.
    pub fn act(&mut self, action: Action) -> String {
        let report = self.sudoku.act(&mut self.vault, action, &self.settings);
        report.map(|report| i18n::sudoku::report(Language::English, &report)).unwrap_or_default()
    }

    /// Digit, row and column.
    pub fn enter(&mut self, number: usize) -> String {
        self.act(Action::Select(candidate(number).cell));
        self.act(Action::Write(Pen::Digit(candidate(number).digit)))
    }

    pub fn enter_solution(&mut self, cells: impl IntoIterator<Item = Cell>) -> String {
        let solution = *self.game().puzzle().solution();
        cells.into_iter().fold(String::new(), |_, cell| {
            self.act(Action::Select(cell));
            self.act(Action::Write(Pen::Digit(solution[cell].unwrap())))
        })
    }

    pub fn solve(&mut self) -> String {
        self.enter_solution(self.game().sheet().grid().blanks())
    }

    pub fn table(&mut self, action: ttt::Action) -> String {
        let report = self.tic_tac_toe.act(&mut self.vault, action, &mut self.random);
        report
            .map(|report| {
                i18n::tictactoe::report(Language::English, report, self.tic_tac_toe.table())
            })
            .unwrap_or_default()
    }

    pub fn two_player_game(&mut self, squares: &[usize]) {
        self.table(ttt::Action::Choose(ttt::Options {
            mode: ttt::Mode::TwoPlayers,
            ..Default::default()
        }));
        for &number in squares {
            self.table(ttt::Action::Play(Square::numbered(number).unwrap()));
        }
    }
}
