//! The keys that consult the solution, and what the player is told.

use super::{Notice, PlayScreen, Tone};
use crate::grid::CellSet;
use crate::keys::Action;
use crate::logic::words::counted;
use crate::settings::{Settings, Switch};

impl PlayScreen {
    pub(super) fn reveal(&mut self) {
        let answer = self.game.puzzle().answer(self.cursor.cell);
        if self.game.reveal(answer.cell) {
            self.say(Tone::Plain, format!("{} is {}.", answer.cell, answer.digit));
        } else {
            self.say(Tone::Good, format!("{} is right already.", answer.cell));
            self.explain_given();
        }
    }

    pub(super) fn check(&mut self, settings: &Settings) {
        let wrong = self.game.check();
        if wrong.is_empty() {
            return self.say(Tone::Good, "No mistakes so far.");
        }
        let key = settings.keymap.symbol(Action::Rewind);
        let marked = self.expose(wrong);
        self.say(Tone::Bad, format!("{marked}. {key} goes back to before the first mistake."));
    }

    pub(super) fn rewind(&mut self, settings: &Settings) {
        let key = settings.keymap.symbol(Action::Undo);
        match self.game.rewind_to_before_mistake() {
            0 => self.say(Tone::Good, "No mistakes so far, so there is nothing to go back to."),
            moves => {
                let moves = counted(moves, "move");
                self.say(
                    Tone::Plain,
                    format!("Went back {moves}, to before the first mistake. {key} returns."),
                );
            }
        }
    }

    pub(super) fn solve(&mut self, repeated: bool, settings: &Settings) {
        if repeated {
            return self.game.solve_over_mistakes();
        }
        if let Err(wrong) = self.game.solve() {
            let key = settings.keymap.symbol(Action::Solve);
            let them = if wrong.len() == 1 { "it" } else { "them" };
            let marked = self.expose(wrong);
            self.say(
                Tone::Bad,
                format!("No solution exists from here: {marked}. {key} again replaces {them}."),
            );
            self.armed = Some(Action::Solve);
        }
    }

    /// With the setting on, a wrong digit is marked as soon as it is there, and counts as a check.
    pub(super) fn check_as_set(&mut self, settings: &Settings) {
        let wrong = self.game.wrong_cells();
        if settings.is_on(Switch::CheckDigits) && wrong != self.marked_wrong() {
            self.game.check();
            let marked = self.expose(wrong);
            self.notice.get_or_insert(Notice {
                tone: Tone::Bad,
                text: format!("{marked}."),
                cells: CellSet::EMPTY,
            });
        }
    }

    /// Marks wrong digits, and gives the words for it.
    pub(super) fn expose(&mut self, wrong: CellSet) -> String {
        self.exposed = self.game.digits().restricted_to(wrong);
        match wrong.only() {
            Some(cell) => format!("{cell} is wrong"),
            None => format!("{} digits are wrong", wrong.len()),
        }
    }
}
