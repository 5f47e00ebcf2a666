//! What stays on the table between visits.

use super::matches::{Match, Names};
use super::game::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub game: Game,
    /// The game or match that a changed option wiped, for undo to bring back.
    pub wiped: Option<Game>,
    pub names: Names,
}

impl Series {
    pub fn new(game: Game) -> Self {
        Self { game, wiped: None, names: Names::default() }
    }

    /// Starts `next` in place of a game or match that may have been wiped by mistake. Going through
    /// several options in a row keeps the one that was played in.
    pub(super) fn switch_to(&mut self, next: Game) {
        let ends_match = self.game.current_match.is_some_and(Match::is_under_way)
            && next.current_match.is_none_or(|current_match| !current_match.is_under_way());
        let old = std::mem::replace(&mut self.game, next);
        if old.is_under_way() || ends_match && self.wiped.is_none() {
            self.wiped = Some(old);
        }
    }

    /// Whether undo has no move left to take back, and so would bring back what was wiped.
    pub fn can_bring_back(&self) -> bool {
        self.wiped.is_some() && self.game.last_own_turn().is_none()
    }

    /// Takes in another copy, and says whether all its progress is now here. There is one board, so
    /// a game or match under way is never replaced by a different one.
    pub fn take_in(&mut self, other: Self) -> bool {
        let (mine, theirs) = (&self.game, &other.game);
        let is_known = covers(mine, theirs) || theirs.moves().is_empty() && !is_at_stake(theirs);
        let is_taken = !is_known && (covers(theirs, mine) || !is_at_stake(mine));
        let is_whole = is_known || is_taken || !is_at_stake(theirs);
        let is_unnamed = self.names == Names::default() && mine.current_match.is_none();
        if is_taken && theirs.current_match.is_some() || is_unnamed {
            self.names = other.names;
        }
        if is_taken {
            (self.game, self.wiped) = (other.game, other.wiped);
        }
        is_whole
    }
}

fn is_at_stake(game: &Game) -> bool {
    !game.moves().is_empty() && !game.has_result() || game.current_match.is_some_and(Match::is_under_way)
}

/// Whether `game` is `other` as it was later on, or a later game of its match.
fn covers(game: &Game, other: &Game) -> bool {
    if game.id == other.id {
        return game.has_result() || !other.has_result() && game.moves().starts_with(other.moves());
    }
    let (Some(current_match), Some(other_match)) = (game.current_match, other.current_match) else { return false };
    let stage = |game: &Game| (!game.has_result(), !game.moves().is_empty());
    current_match.id == other_match.id
        && (current_match.games(), stage(game)) > (other_match.games(), stage(other))
}
