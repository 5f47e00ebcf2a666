//! Taking in another device's sudoku games, without destroying progress on either.

use super::current::{Current, GameId};
use super::ledger::{self, Known};
use super::record::Record;
use super::shelf::{self, SHELF_SIZE};
use super::sudoku_game::Shelved;
use super::vault::Vault;
use crate::session::sudoku::{Life, Solves, Spoilers};
use std::cmp::Reverse;

/// What became of a backup's games. Those that were here already are not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GamesRestored {
    pub added: usize,
    /// They had been played further there.
    pub continued: usize,
    /// They had been played differently there, so both are kept.
    pub doubled: usize,
    /// Left out, since the puzzle has been finished here.
    pub outdated: usize,
    /// Left out, since the shelf is full.
    pub without_room: usize,
}

/// Must come before the backup's solves are merged, which would make its games look outdated.
pub fn take_in(
    vault: &mut Vault,
    mut games: Vec<(GameId, Shelved)>,
    their_current: Option<GameId>,
) -> GamesRestored {
    let own = vault.load::<Current>(Current::KEY);
    let own_life = own.and_then(|own| shelf::load(vault, own.id)).map(|own| own.game.life());
    let is_busy = matches!(own_life, Some(Life::Playing | Life::Paused));
    let mut reunion = Reunion {
        room: (SHELF_SIZE + usize::from(is_busy)).saturating_sub(shelf::unfinished(vault).len()),
        solves: vault.get(),
        spoilers: vault.get(),
        restored: GamesRestored::default(),
        vault,
    };
    games.sort_by_key(|(_, shelved)| Reverse(shelved.order));
    let latest = games.first().map_or(0, |(_, shelved)| shelved.order);
    let mut current = own.map(|own| own.id);
    for (their_id, shelved) in games {
        let goes_on_desk = !is_busy && Some(their_id) == their_current;
        // The game on the desk takes no room on the shelf.
        reunion.room += usize::from(goes_on_desk && shelved.game.is_under_way());
        let id = reunion.take(shelved);
        current = id.filter(|_| goes_on_desk).or(current);
    }
    if let Some(untouched) =
        own.filter(|own| own_life == Some(Life::New) && Some(own.id) != current)
    {
        shelf::write(reunion.vault, untouched.id, None);
    }
    if let Some(id) = current {
        let order = own.map_or(0, |own| own.order).max(latest);
        reunion.vault.write(Current::KEY, Some(Current { id, order }.encode()));
    }
    shelf::prune(reunion.vault, current);
    reunion.restored
}

struct Reunion<'a> {
    vault: &'a mut Vault,
    /// How many more unfinished games fit.
    room: usize,
    solves: Solves,
    spoilers: Spoilers,
    restored: GamesRestored,
}

impl Reunion<'_> {
    /// Gives the id of the game here that now holds its progress.
    fn take(&mut self, theirs: Shelved) -> Option<GameId> {
        let game = &theirs.game;
        let givens = *game.puzzle().givens();
        let mut copies = shelf::copies(self.vault, &givens);
        copies.sort_by_key(shelf::age);
        let is_settled = Known::of(&givens, &self.solves, &self.spoilers).is_settled();
        if game.life() == Life::New {
            return None;
        }
        if let Some((id, own)) =
            copies.iter().find(|(_, own)| own.game.extends(game) && own.game.life() != Life::New)
        {
            return Some(self.keep(*id, own.clone(), &theirs));
        }
        if game.is_under_way() && !game.round().is_replay() && is_settled {
            self.restored.outdated += 1;
            return None;
        }
        if let Some((id, own)) = copies.iter().find(|(_, own)| game.extends(&own.game)) {
            self.restored.continued += 1;
            self.room += usize::from(own.game.is_under_way() && !game.is_under_way());
            let order = own.order.max(theirs.order);
            return Some(self.keep(*id, Shelved { order, ..theirs }, own));
        }
        if !game.is_under_way() && !copies.is_empty() {
            // Its result comes with the solves.
            return None;
        }
        if game.is_under_way() {
            let Some(room) = self.room.checked_sub(1) else {
                self.restored.without_room += 1;
                return None;
            };
            self.room = room;
            let has_rival = copies.iter().any(|(_, own)| own.game.is_under_way());
            *(if has_rival { &mut self.restored.doubled } else { &mut self.restored.added }) += 1;
        }
        Some(self.keep(shelf::free_id(givens, &copies), theirs.clone(), &theirs))
    }

    fn keep(&mut self, id: GameId, mut longer: Shelved, shorter: &Shelved) -> GameId {
        longer.game.absorb(&shorter.game);
        // A backup from the first release tells of help only in its games.
        ledger::enter_spoiler(self.vault, &longer.game);
        shelf::write(self.vault, id, Some(longer.encode()));
        id
    }
}
