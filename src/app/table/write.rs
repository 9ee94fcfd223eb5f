//! Writing and taking back, and what the player is told about it.

use super::{Table, Tone};
use crate::game::{Move, MoveKind};
use crate::grid::{Candidate, CellSet, Digit};
use crate::keys::Action;
use crate::logic::words::counted;
use crate::store::Settings;

impl Table {
    pub(super) fn place(&mut self, digit: Digit) {
        if !self.game.place(Candidate::new(self.cursor, digit)) {
            self.explain_given();
        }
    }

    pub(super) fn note(&mut self, digit: Digit) {
        if !self.game.toggle_note(CellSet::of(self.cursor), digit) {
            self.say(Tone::Plain, "Notes go in empty cells.");
        }
    }

    pub(super) fn erase(&mut self) {
        if !self.game.erase(CellSet::of(self.cursor)) {
            self.explain_given();
        }
    }

    /// Notes made by hand are replaced only by a second press.
    pub(super) fn fill_notes(&mut self, repeated: bool, settings: &Settings) {
        let kept = if repeated { CellSet::EMPTY } else { self.game.hand_noted_cells() };
        let changed = self.game.fill_notes(!kept);
        if !kept.is_empty() {
            let (cells, key) =
                (counted(kept.len(), "cell"), settings.keymap.symbol(Action::FillNotes));
            self.say(
                Tone::Plain,
                format!("Kept your own notes in {cells}. Press {key} again to refill those too."),
            );
            self.armed = Some(Action::FillNotes);
        } else if !changed {
            self.say(Tone::Plain, "All notes are filled in already.");
        }
    }

    pub(super) fn restart(&mut self, settings: &Settings) {
        if self.game.restart() {
            let key = settings.keymap.symbol(Action::Undo);
            self.say(Tone::Plain, format!("Restarted. {key} brings your work back."));
        }
    }

    pub(super) fn undo(&mut self) {
        match self.game.undo().map(describe) {
            Some((cells, what)) => self.point(cells, format!("Undid {what}.")),
            None => self.say(Tone::Plain, "Nothing to undo."),
        }
    }

    pub(super) fn redo(&mut self) {
        match self.game.redo().map(describe) {
            Some((cells, what)) => self.point(cells, format!("Redid {what}.")),
            None => self.say(Tone::Plain, "Nothing to redo."),
        }
    }

    pub(super) fn explain_given(&mut self) {
        if self.game.sheet()[self.cursor].is_given() {
            self.say(Tone::Plain, format!("{} is a given, and cannot be changed.", self.cursor));
        }
    }
}

/// The move in words, and its cell if it has just one.
fn describe(made: &Move) -> (CellSet, String) {
    let what = match made.kind {
        MoveKind::Digit => "the digit",
        MoveKind::Note => "the note",
        MoveKind::Erase => "erasing",
        MoveKind::FillNotes => "filling in notes",
        MoveKind::Hint => "the hint",
        MoveKind::Reveal => "the reveal",
        MoveKind::Solve => "solving",
        MoveKind::Rewind => "going back",
        MoveKind::Restart => "the restart",
    };
    match made.cells().only() {
        Some(cell) => (CellSet::of(cell), format!("{what} in {cell}")),
        None => (CellSet::EMPTY, what.to_owned()),
    }
}
