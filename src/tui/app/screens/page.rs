//! The screens that are only read.

use crate::play::keys::{Action, Direction};
use crate::tui::app::context::Context;
use crate::tui::app::input::{Input, KeyHint};
use crate::tui::app::screen::Screen;
use crate::tui::app::transition::{Scroll, Transition};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Paused,
    Help,
    Statistics,
}

pub(in crate::tui::app) enum Intent {
    Scroll(Scroll),
    Close,
}

impl Page {
    /// The action that opens it, which also closes it.
    fn opener(self) -> Action {
        match self {
            Self::Paused => Action::Pause,
            Self::Help => Action::Help,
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
            Action::Close | Action::Confirm => Some(Intent::Close),
            _ => (action == self.opener()).then_some(Intent::Close),
        }
    }

    fn update(&mut self, intent: Intent, _: &Context) -> Transition {
        match intent {
            Intent::Scroll(scroll) => Transition::Scroll(scroll),
            Intent::Close => Transition::Back,
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        match self {
            Self::Paused => vec![KeyHint::new(Action::Pause, "resume")],
            Self::Help | Self::Statistics => vec![KeyHint::new(Action::Close, "close")],
        }
    }
}
