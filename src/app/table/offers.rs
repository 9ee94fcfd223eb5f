//! The keys that matter at this moment. An expert's tool appears only while it is in use.

use super::{InputMode, PlayScreen};
use crate::app::KeyHint;
use crate::keys::Action;

impl PlayScreen {
    pub(in crate::app) fn key_hints(&self) -> Vec<KeyHint> {
        if self.game.is_solved() {
            let lesson = (Action::Confirm, "lesson");
            return vec![
                (Action::NewGame, "new game"),
                (Action::Undo, "undo"),
                lesson,
                (Action::Statistics, "statistics"),
                (Action::Menu, "menu"),
            ];
        }
        if let Some(hint) = self.game.hint() {
            let next = crate::text::hint::next_press(hint);
            let lesson = hint.route().is_some().then_some((Action::Learn, "lesson"));
            return [(Action::Hint, next), (Action::Close, "close hint")]
                .into_iter()
                .chain(lesson)
                .collect();
        }
        let (passed, writes_chosen) =
            (self.game.drill().is_some_and(|drill| drill.passed), self.chosen_digit.is_some());
        let in_use = [
            (writes_chosen, (Action::Confirm, "write it")),
            (writes_chosen, (Action::DigitFirst, "cell first")),
            (passed && !writes_chosen, (Action::Confirm, "next position")),
            (self.cursor.has_selection(), (Action::Close, "unselect")),
            (self.cursor.has_selection(), (Action::Erase, "erase")),
            (self.pen == InputMode::Colours, (Action::ColourNote, "stop colouring")),
            (self.game.grid().has_colours(), (Action::ClearColours, "uncolour")),
            (
                self.game.history().since_bookmark().is_some_and(|moves| moves > 0),
                (Action::Return, "to bookmark"),
            ),
        ];
        let always = [
            (Action::NotesMode, if self.pen == InputMode::Notes { "notes off" } else { "notes" }),
            (Action::Hint, "hint"),
            (Action::Menu, "menu"),
            (Action::Undo, "undo"),
            if self.game.drill().is_some() {
                (Action::Learn, "lesson")
            } else {
                (Action::Solve, "solve")
            },
            (Action::NewGame, "new"),
            (Action::FillNotes, "all notes"),
            (Action::Check, "check"),
            (Action::Pause, "pause"),
        ];
        in_use
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, offer)| offer)
            .chain(always)
            .collect()
    }
}
