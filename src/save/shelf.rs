//! All the stored sudoku games. Finished ones stay too, until their room is needed.

pub use super::current::GameId;
use super::current::TimePlayed;
use super::ledger;
use super::record::{Record, from_json};
use super::sudoku_game::Shelved;
use super::vault::Vault;
use crate::engine::sudoku::Grid;
use crate::engine::sudoku::explain::Method;
use std::cmp::Reverse;

/// How many unfinished games are kept, besides the one on the desk.
pub const SHELF_SIZE: usize = 200;

pub(super) const GAME_KEYS: &str = "sudoku:game:";
pub(super) const TIME_KEYS: &str = "sudoku:time:";

pub(super) fn game_key(id: GameId) -> String {
    format!("{GAME_KEYS}{id}")
}

pub(super) fn time_key(id: GameId) -> String {
    format!("{TIME_KEYS}{id}")
}

pub fn load(vault: &mut Vault, id: GameId) -> Option<Shelved> {
    load_if_changed(vault, id, &mut None)
}

pub(super) fn load_if_changed(
    vault: &mut Vault,
    id: GameId,
    seen: &mut Option<String>,
) -> Option<Shelved> {
    let mut shelved: Shelved = vault.load_if_changed(&game_key(id), seen)?;
    if let Some(TimePlayed(time)) = vault.load(&time_key(id)) {
        shelved.game.catch_up_to(time);
    }
    Some(shelved)
}

/// Stores a game's text, or with `None` removes it. Either outdates its separate time.
pub(super) fn write(vault: &mut Vault, id: GameId, text: Option<String>) {
    vault.write(&game_key(id), text);
    if vault.read(&time_key(id)).is_some() {
        vault.write(&time_key(id), None);
    }
}

pub(super) fn count(vault: &Vault) -> usize {
    vault.keys(GAME_KEYS).len()
}

/// The game that was played latest has the least.
pub(super) fn age((id, shelved): &(GameId, Shelved)) -> impl Ord + use<> {
    (Reverse(shelved.order), id.copy)
}

/// The games whose id starts with `start`.
fn matching(vault: &mut Vault, start: &str) -> Vec<(GameId, Shelved)> {
    let keys = vault.keys(&[GAME_KEYS, start].concat());
    let ids = keys.iter().filter_map(|key| GameId::parse(key.strip_prefix(GAME_KEYS)?));
    ids.filter_map(|id| Some((id, load(vault, id)?))).collect()
}

/// The games of one puzzle.
pub(super) fn copies(vault: &mut Vault, givens: &Grid) -> Vec<(GameId, Shelved)> {
    matching(vault, &givens.to_string())
}

pub(super) fn under_way(vault: &mut Vault) -> Vec<(GameId, Shelved)> {
    let mut games = matching(vault, "");
    games.retain(|(_, shelved)| shelved.game.is_under_way());
    games
}

/// The games that are under way, latest first.
pub fn unfinished(vault: &mut Vault) -> Vec<(GameId, Shelved)> {
    let mut games = under_way(vault);
    games.sort_by_key(age);
    games
}

/// The method of each hint taken in any stored game.
pub fn hints_taken(vault: &mut Vault) -> Vec<Method> {
    let games = matching(vault, "").into_iter();
    games.flat_map(|(_, shelved)| shelved.game.hints).map(|hint| hint.method).collect()
}

/// The first `count` of the [`unfinished`] games, without replaying the moves of all the others.
pub fn latest(vault: &mut Vault, count: usize) -> Vec<(GameId, Shelved)> {
    #[derive(serde::Deserialize)]
    struct Header {
        order: u64,
    }
    let keys = vault.keys(GAME_KEYS);
    let order = |key: &String| {
        let id = GameId::parse(key.strip_prefix(GAME_KEYS)?)?;
        Some((from_json::<Header>(&vault.read(key)?)?.order, id))
    };
    let mut ids: Vec<_> = keys.iter().filter_map(order).collect();
    ids.sort_by_key(|&(order, id)| (Reverse(order), id.copy));
    let games = ids.into_iter().filter_map(|(_, id)| Some((id, load(vault, id)?)));
    games.filter(|(_, shelved)| shelved.game.is_under_way()).take(count).collect()
}

/// An id that none of `copies` has.
pub(super) fn free_id(givens: Grid, copies: &[(GameId, Shelved)]) -> GameId {
    let copy = (0..).find(|&copy| copies.iter().all(|(id, _)| id.copy != copy));
    GameId { givens, copy: copy.unwrap_or_default() }
}

/// Removes a game. Its result and its help are remembered.
pub fn remove(vault: &mut Vault, id: GameId) -> Option<Shelved> {
    let shelved = load(vault, id)?;
    ledger::enter(vault, &shelved.game, None);
    write(vault, id, None);
    Some(shelved)
}

/// Adds a game, beside any other of the same puzzle.
pub fn add(vault: &mut Vault, shelved: &Shelved) -> GameId {
    let givens = *shelved.game.puzzle().givens();
    let id = free_id(givens, &copies(vault, &givens));
    write(vault, id, Some(shelved.encode()));
    id
}

/// When the store holds more games than it should, drops those that are not under way.
pub(super) fn prune(vault: &mut Vault, on_desk: Option<GameId>) {
    if count(vault) > SHELF_SIZE {
        for (id, shelved) in matching(vault, "") {
            if !shelved.game.is_under_way() && Some(id) != on_desk {
                write(vault, id, None);
            }
        }
    }
}
