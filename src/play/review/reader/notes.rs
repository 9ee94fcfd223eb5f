//! Reading the player's notes as evidence.

use std::time::Duration;

use super::Reader;
use crate::engine::grid::{Candidate, CandidateSet, DigitSet};
use crate::play::game::{LogEvent, Move};
use crate::play::review::thresholds::BETWEEN_VICTIMS;
use crate::play::review::time_spent::Activity;

impl Reader<'_> {
    pub(super) fn read_notes(&mut self, made: &Move) -> Activity {
        self.has_noted = true;
        let removed = notes_removed(made);
        if self.detour.is_some() || removed.is_empty() {
            return Activity::Notes;
        }
        let grid = self.history.grid();
        let mut activity = Activity::Notes;
        for note in (removed & grid.candidates()).iter() {
            if note == self.puzzle.answer(note.cell) {
                if made.changes.iter().any(|it| it.cell == note.cell && it.after.has_full_list) {
                    self.add_bad_note(note);
                }
            } else if !self.knowledge.is_proven(note)
                && !self.is_correction(note)
                && self.read_removal(note)
            {
                activity = Activity::Patterns;
            }
        }
        activity
    }

    /// Tells whether a pattern explains the removal of this false note.
    fn read_removal(&mut self, note: Candidate) -> bool {
        if self.has_seen_help {
            self.knowledge.learn_false(note.into());
            return false;
        }
        let with = self.removed_together();
        let Some(step) =
            self.knowledge.explain_removal(self.history.grid(), note, with, self.thought)
        else {
            return false;
        };
        self.add_find(step, note, 0);
        self.thought = Some(Duration::ZERO);
        true
    }

    /// Whether this note was added by hand in the move before, so that taking it out only corrects that.
    fn is_correction(&self, note: Candidate) -> bool {
        let Some(last) = self.history.made().last() else { return false };
        last.changes.iter().any(|change| {
            let was_added = (change.after.notes - change.before.notes).contains(note.digit);
            change.cell == note.cell && was_added && !change.after.has_full_list
        })
    }

    /// The notes that the entry being read takes out, with those of the entries that follow it closely.
    fn removed_together(&self) -> CandidateSet {
        const MOST_ENTRIES: usize = 20;
        let mut removed = CandidateSet::EMPTY;
        let mut last_at = self.place.at;
        for entry in self.log[self.place.entry..].iter().take(MOST_ENTRIES) {
            let pause = entry.at.zip(last_at).map(|(at, last)| at.saturating_sub(last));
            match &entry.event {
                LogEvent::Made(made)
                    if made.digits_written().is_empty() && pause <= Some(BETWEEN_VICTIMS) =>
                {
                    removed |= notes_removed(made);
                }
                _ => break,
            }
            last_at = entry.at;
        }
        removed
    }
}

fn notes_removed(made: &Move) -> CandidateSet {
    let mut removed = CandidateSet::EMPTY;
    for change in &made.changes {
        let digits: DigitSet = change.before.notes - change.after.notes;
        for digit in digits {
            removed.insert(Candidate::new(change.cell, digit));
        }
    }
    removed
}
