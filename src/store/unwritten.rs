//! What has yet to reach the disk. Nothing leaves here until it has.

use super::slot::{Saved, Slot};
use crate::engine::format::Format;
use crate::play::draft::Draft;
use crate::play::records::Record;
use crate::play::settings::SettingChange;
use crate::play::text::clock;

#[derive(Default)]
pub(super) struct Unwritten {
    /// The one that was played last comes last.
    pub(super) games: Vec<Saved>,
    pub(super) records: Vec<Record>,
    pub(super) draft: Option<Draft>,
    pub(super) settings: Vec<SettingChange>,
}

impl Unwritten {
    pub(super) fn has_work(&self) -> bool {
        !self.games.is_empty() || !self.records.is_empty() || self.draft.is_some()
    }

    pub(super) fn game(&self, slot: Slot) -> Option<&Saved> {
        self.games.iter().find(|saved| saved.slot == slot)
    }

    /// Lines from which the player can take the work up again.
    pub(super) fn report(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for saved in &self.games {
            let position = Format::Hodoku.text(&saved.game.position());
            lines.push(format!(
                "A game was not saved. To go on: ninefold play '{}'",
                position.trim()
            ));
        }
        for record in &self.records {
            lines.push(match record {
                Record::Win(win) => {
                    format!("A win was not recorded: {}, in {}.", win.level, clock(win.time))
                }
                Record::Practice { technique, .. } => {
                    format!("Practice was not recorded: {technique}.")
                }
                Record::Review(_) => "A review was not recorded.".to_owned(),
                Record::Lesson(topic) => format!("A lesson was not recorded: {}.", topic.name()),
            });
        }
        if let Some(draft) = &self.draft {
            lines.push(format!(
                "The editor's draft was not saved. To go on: ninefold play --edit {}",
                draft.grid()
            ));
        }
        if !self.settings.is_empty() {
            lines.push("A change of settings was not saved.".to_owned());
        }
        lines
    }
}
