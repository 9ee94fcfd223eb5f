//! The changes that have yet to reach the disk. Each is kept until it has been written.

use super::error::Loss;
use super::slot::{Saved, Slot};
use crate::play::draft::Draft;
use crate::play::records::Record;
use crate::play::settings::SettingChange;

#[derive(Default)]
pub(super) struct Unwritten {
    /// The latest version of each unwritten game, in the order of play.
    pub(super) games: Vec<Saved>,
    pub(super) records: Vec<Record>,
    pub(super) draft: Option<Draft>,
    pub(super) settings: Vec<SettingChange>,
}

impl Unwritten {
    pub(super) fn game(&self, slot: Slot) -> Option<&Saved> {
        self.games.iter().find(|saved| saved.slot == slot)
    }

    /// Lists what would be lost if the program ended now.
    pub(super) fn losses(&self) -> Vec<Loss> {
        let games = self.games.iter().map(|saved| Loss::Game(Box::new(saved.game.position())));
        let mut losses = Vec::from_iter(games);
        losses.extend(self.records.iter().cloned().map(Loss::Record));
        losses.extend(self.draft.as_ref().map(|draft| Loss::Draft(draft.grid())));
        losses.extend(self.settings.first().map(|_| Loss::Setting));
        losses
    }
}
