//! A game, and the name of its file.

use crate::engine::grid::Cell;
use crate::play::game::{Game, GameId};

/// Names a saved game's file. It is the game's own id, except for a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slot(pub(crate) GameId);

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
