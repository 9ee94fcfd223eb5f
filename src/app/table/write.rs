//! Writing and taking back, and what the player is told about it.

use super::{InputMode, PlayScreen, Tone};
use crate::game::{Judgement, Move, MoveKind, PlayerGrid};
use crate::grid::{Candidate, CellSet, Digit};
use crate::keys::Action;
use crate::logic::words::counted;
use crate::settings::Settings;

impl PlayScreen {
    /// Taking the pen that is already in hand puts it down.
    pub(super) fn take_pen(&mut self, pen: InputMode) {
        self.pen = if self.pen == pen { InputMode::Digits } else { pen };
    }

    /// In several cells at once, a digit can only be a note.
    pub(super) fn write(&mut self, digit: Digit, pen: InputMode, settings: &Settings) {
        let (cells, before) = (self.cursor.cells(), *self.game.grid());
        self.cursor.stop_selecting();
        let written = match (pen, cells.only()) {
            (InputMode::Colours, _) => self.game.colour_notes(cells, digit),
            (InputMode::Digits, Some(cell)) => {
                self.game.place(Candidate { cell, digit }) || !before[cell].is_given()
            }
            (InputMode::Digits | InputMode::Notes, _) => self.game.toggle_note(cells, digit),
        };
        if written {
            self.judge_practice(&before, settings);
        } else {
            self.say(Tone::Plain, "Notes go in empty cells.");
            self.explain_given();
        }
    }

    pub(super) fn erase(&mut self) {
        self.cursor.stop_selecting();
        if !self.game.erase(self.cursor.cells()) {
            self.explain_given();
        }
    }

    fn judge_practice(&mut self, before: &PlayerGrid, settings: &Settings) {
        let Some(title) = self.game.open_drill().map(|technique| technique.title()) else { return };
        let [next, undo] =
            [Action::Confirm, Action::Undo].map(|action| settings.keymap.symbol(action));
        match self.game.judge(before) {
            Some(Judgement::Right) => self.say(
                Tone::Good,
                format!("Right: {title} gives that. {next} deals another position."),
            ),
            Some(Judgement::TrueOtherwise) => {
                self.say(Tone::Bad, format!("True, but {title} does not give it. Look again."))
            }
            Some(Judgement::False) => self.say(
                Tone::Bad,
                format!("No: that goes against the solution. {undo} takes it back."),
            ),
            None => {}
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
        if self.game.grid()[self.cursor.cell].is_given() {
            self.say(
                Tone::Plain,
                format!("{} is a given, and cannot be changed.", self.cursor.cell),
            );
        }
    }
}

/// The move in words, and its cell if it has just one.
fn describe(made: &Move) -> (CellSet, String) {
    let what = match made.kind {
        MoveKind::Setup => "what the puzzle arrived with",
        MoveKind::Colour => "the colour",
        MoveKind::Bookmark => "the bookmark",
        MoveKind::Return => "the return to the bookmark",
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
