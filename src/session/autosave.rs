//! Deciding when the game in play is due to be saved.

use crate::play::game::{Game, Revision};

/// The playing time between saves when only the clock has changed, and so the most that a crash can
/// lose. Moves are sent to be saved at once.
const SECONDS_BETWEEN_SAVES: u64 = 10;

#[derive(Default)]
pub(super) struct Autosave {
    /// The game's revision, and its time in units of `SECONDS_BETWEEN_SAVES`, when it was last sent
    /// to be saved.
    sent: Option<(Revision, u64)>,
}

impl Autosave {
    /// Returns whether the game has had its first save, which waits until it is in view. A game
    /// that the player never sees, because the program began on another screen, is not saved.
    pub(super) fn has_begun(&self) -> bool {
        self.sent.is_some()
    }

    /// Returns whether a save is due and, if so, notes it as sent.
    pub(super) fn take_due(&mut self, game: &Game, is_in_view: bool) -> bool {
        let now = (game.revision(), game.elapsed().as_secs() / SECONDS_BETWEEN_SAVES);
        let is_due = self.sent.map_or(is_in_view, |sent| sent != now);
        if is_due {
            self.sent = Some(now);
        }
        is_due
    }
}
