//! Digit-first input, colours and the bookmark.

use super::{InputMode, PlayScreen, Tone};
use crate::grid::Digit;
use crate::keys::Action;
use crate::settings::Settings;

impl PlayScreen {
    /// It starts with the digit under the cursor, or else the first that is not finished.
    pub(super) fn toggle_digit_first(&mut self) {
        let digits = self.game.digits();
        let first = digits[self.cursor.cell]
            .or_else(|| Digit::all().find(|&digit| digits.cells_with(digit).len() < 9));
        self.chosen_digit = first.filter(|_| self.chosen_digit.is_none());
    }

    /// Writing a digit over itself takes it out again.
    pub(super) fn write_chosen_digit(&mut self, pen: InputMode, settings: &Settings) {
        match self.chosen_digit {
            Some(digit)
                if pen == InputMode::Digits
                    && self.game.digits()[self.cursor.cell] == Some(digit) =>
            {
                self.erase()
            }
            Some(digit) => self.write(digit, pen, settings),
            None => {}
        }
    }

    pub(super) fn clear_colours(&mut self) {
        if !self.game.clear_colours() {
            self.say(Tone::Plain, "Nothing is coloured.");
        }
    }

    pub(super) fn set_bookmark(&mut self, settings: &Settings) {
        self.game.set_bookmark();
        let key = settings.keymap.symbol(Action::Return);
        self.say(Tone::Plain, format!("Bookmark set. Try something, and {key} comes back here."));
    }

    pub(super) fn return_to_bookmark(&mut self, settings: &Settings) {
        let text = if self.game.history().since_bookmark().is_none() {
            format!("There is no bookmark. {} sets one.", settings.keymap.symbol(Action::Bookmark))
        } else if self.game.return_to_bookmark() {
            format!("Back at the bookmark. {} undoes that.", settings.keymap.symbol(Action::Undo))
        } else {
            "You are at the bookmark.".to_owned()
        };
        self.say(Tone::Plain, text);
    }
}
