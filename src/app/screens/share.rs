//! The puzzle or position as text, which is also offered to the clipboard.

use crate::app::choices::{Choices, ListMove};
use crate::app::context::Context;
use crate::app::input::{Input, KeyHint};
use crate::app::screen::Screen;
use crate::app::transition::Transition;
use crate::format::Format;
use crate::keys::{Action, Direction};

/// Each with what it is for.
const FORMS: [(Format, &str); 7] = [
    (Format::Line, "Send the puzzle: 81 cells"),
    (Format::Forum, "Ask on a forum: candidates"),
    (Format::Sudokuwiki, "See it solved: SudokuWiki"),
    (Format::Sudokupad, "Play in a browser: SudokuPad"),
    (Format::SudokuCoach, "Play in a browser: sudoku.coach"),
    (Format::Hodoku, "For a program: HoDoKu line"),
    (Format::Sdk, "For a program: .sdk rows"),
];

pub(crate) struct Share {
    forms: Choices<(Format, &'static str)>,
}

pub(in crate::app) enum Intent {
    Copy(ListMove),
    Close,
}

impl Share {
    pub(in crate::app) fn new() -> Self {
        Self { forms: Choices::new(FORMS) }
    }

    pub(crate) fn forms(&self) -> &Choices<(Format, &'static str)> {
        &self.forms
    }

    pub(crate) fn text(&self, context: &Context) -> String {
        let format = self.forms.selected().map_or(Format::Line, |&(format, _)| format);
        format.text(&context.game.position())
    }
}

impl Screen for Share {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        if matches!(input, Input::Action(Action::Close | Action::Share)) {
            return Some(Intent::Close);
        }
        self.forms.chosen_by(input).map(ListMove::To).or(ListMove::of(input)).map(Intent::Copy)
    }

    fn update(&mut self, intent: Intent, context: &Context) -> Transition {
        match intent {
            Intent::Copy(list_move) => {
                self.forms.select(list_move);
                Transition::Copy(self.text(context))
            }
            Intent::Close => Transition::Back,
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new(Action::Close, "close"),
            KeyHint::new(Action::Move(Direction::Down), "another form"),
        ]
    }
}
