//! Everything that the key bar has no room for, by name. It is how a mouse reaches it all.

use crate::play::keys::Action;
use crate::tui::app::choices::{Choices, ListMove};
use crate::tui::app::context::Context;
use crate::tui::app::input::{Input, KeyHint};
use crate::tui::app::screen::Screen;
use crate::tui::app::transition::Transition;

const SECTIONS: [&[Action]; 5] = [
    &[
        Action::NewGame,
        Action::Games,
        Action::Edit,
        Action::Learn,
        Action::Review,
        Action::Statistics,
        Action::Settings,
        Action::Pause,
        Action::Share,
        Action::Print,
        Action::Help,
    ],
    &[Action::FillNotes, Action::Erase, Action::Undo, Action::Redo],
    &[
        Action::WhyNot,
        Action::Check,
        Action::Rewind,
        Action::Analyse,
        Action::Reveal,
        Action::FillSingles,
        Action::Solve,
        Action::Watch,
        Action::Restart,
    ],
    &[
        Action::CornerMode,
        Action::DigitFirst,
        Action::ShowPairs,
        Action::Select,
        Action::ColourCell,
        Action::ColourNote,
        Action::ChooseColour,
        Action::ClearColours,
        Action::Bookmark,
        Action::Return,
    ],
    &[Action::Quit],
];

pub(crate) struct Menu {
    actions: Choices<Action>,
}

pub(in crate::tui::app) enum Intent {
    Select(ListMove),
    Close,
}

impl Menu {
    pub(in crate::tui::app) fn new() -> Self {
        Self { actions: Choices::new(SECTIONS.concat()) }
    }

    pub(crate) fn actions(&self) -> &Choices<Action> {
        &self.actions
    }

    /// The item that this input chooses: by Enter, by a click, or by the item's own key.
    pub(in crate::tui::app) fn chosen_action(&self, input: Input) -> Option<Action> {
        let items = self.actions.items();
        match input {
            Input::Action(action) if items.contains(&action) => Some(action),
            _ => self.actions.chosen_by(input).map(|index| items[index]),
        }
    }

    /// Whether a line divides this item from the one before.
    pub(crate) fn starts_section(action: Action) -> bool {
        SECTIONS[1..].iter().any(|section| section[0] == action)
    }
}

impl Screen for Menu {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        match input {
            Input::Action(Action::Close | Action::Menu) => Some(Intent::Close),
            _ => ListMove::of(input).map(Intent::Select),
        }
    }

    fn update(&mut self, intent: Intent, _: &Context) -> Transition {
        match intent {
            Intent::Select(list_move) => {
                self.actions.select(list_move);
                Transition::Stay
            }
            Intent::Close => Transition::Back,
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::new(Action::Confirm, "choose"), KeyHint::new(Action::Close, "cancel")]
    }
}
