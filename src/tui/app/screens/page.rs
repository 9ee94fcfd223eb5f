//! The screens that only show text: the pause screen, the two pages of help, and the statistics.

use crate::play::keys::{Action, Direction};
use crate::tui::app::context::Context;
use crate::tui::app::input::{Input, KeyHint};
use crate::tui::app::screen::Screen;
use crate::tui::app::transition::{Scroll, Transition};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Paused,
    /// The first page of the help, with the keys that a game needs.
    Help,
    /// The second page of the help, with every key.
    AllKeys,
    Statistics,
}

pub(in crate::tui::app) enum Intent {
    Scroll(Scroll),
    TurnTo(Page),
    Close,
}

impl Page {
    /// Returns the action that opens the page, which also closes it.
    fn opener(self) -> Action {
        match self {
            Self::Paused => Action::Pause,
            Self::Help | Self::AllKeys => Action::Help,
            Self::Statistics => Action::Statistics,
        }
    }
}

impl Screen for Page {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        let Input::Action(action) = input else { return None };
        match action {
            Action::Move(Direction::Down) => Some(Intent::Scroll(Scroll::Down(1))),
            Action::Move(Direction::Up) => Some(Intent::Scroll(Scroll::Up(1))),
            Action::Move(Direction::Right) | Action::NextEmpty if *self == Self::Help => {
                Some(Intent::TurnTo(Self::AllKeys))
            }
            Action::Move(Direction::Left) | Action::NextEmpty if *self == Self::AllKeys => {
                Some(Intent::TurnTo(Self::Help))
            }
            Action::Close | Action::Confirm => Some(Intent::Close),
            _ => (action == self.opener()).then_some(Intent::Close),
        }
    }

    fn update(&mut self, intent: Intent, _: &Context) -> Transition {
        match intent {
            Intent::Scroll(scroll) => Transition::Scroll(scroll),
            Intent::TurnTo(page) => {
                *self = page;
                Transition::Scroll(Scroll::Top)
            }
            Intent::Close => Transition::Back,
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let close = KeyHint::new(Action::Close, "close");
        match self {
            Self::Paused => vec![KeyHint::new(Action::Pause, "resume")],
            Self::Help => vec![close, KeyHint::new(Action::Move(Direction::Right), "all keys")],
            Self::AllKeys => vec![close, KeyHint::new(Action::Move(Direction::Left), "main keys")],
            Self::Statistics => vec![close],
        }
    }
}
