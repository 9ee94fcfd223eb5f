//! A game as the store handles it, and the name of its file.

use crate::engine::grid::Cell;
use crate::play::game::{Game, GameId};

/// The name of a saved game's file. It is the game's own id, except for a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slot(pub(crate) GameId);

/// A game with its slot and cursor: all that is needed to save it or to go on playing it.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq))]
pub(crate) struct Saved {
    pub(crate) slot: Slot,
    pub(crate) game: Game,
    pub(crate) cursor: Cell,
}

impl From<Game> for Saved {
    fn from(game: Game) -> Self {
        Self { slot: Slot(game.id()), game, cursor: Cell::FIRST }
    }
}
