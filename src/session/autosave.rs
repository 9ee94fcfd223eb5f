//! When the game has something new to save.

use crate::play::game::{Game, Revision};

/// How much playing time a crash can lose. Moves are sent to be saved at once.
const SECONDS_BETWEEN_SAVES: u64 = 10;

#[derive(Default)]
pub(super) struct Autosave {
    /// The game's revision, and its time in those periods, when it was last sent to be saved.
    sent: Option<(Revision, u64)>,
}

impl Autosave {
    /// A game that the player has never had in view, because the program began on another screen,
    /// is not saved.
    pub(super) fn has_begun(&self) -> bool {
        self.sent.is_some()
    }

    /// Tells whether a save is due, and takes it as sent.
    pub(super) fn take_due(&mut self, game: &Game, is_in_view: bool) -> bool {
        let now = (game.revision(), game.elapsed().as_secs() / SECONDS_BETWEEN_SAVES);
        let is_due = self.sent.map_or(is_in_view, |sent| sent != now);
        if is_due {
            self.sent = Some(now);
        }
        is_due
    }
}
