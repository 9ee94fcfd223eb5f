//! The choice of a level, for a new puzzle or for today's, and the wait for one.

use crate::engine::logic::Level;
use crate::play::game::{Command, GameKind};
use crate::play::keys::Action;
use crate::tui::app::choices::{Choices, ListMove};
use crate::tui::app::context::Context;
use crate::tui::app::input::{Input, KeyHint};
use crate::tui::app::screen::Screen;
use crate::tui::app::transition::{Destination, Transition};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NewGameItem {
    Level(Level),
    NextInFile,
    Daily,
    Other(Action),
}

pub(crate) struct NewGame {
    items: Choices<NewGameItem>,
    daily: bool,
}

pub(in crate::tui::app) enum Intent {
    Select(ListMove),
    Choose(NewGameItem),
    LeaveDaily,
    Close,
}

impl NewGame {
    pub(in crate::tui::app) fn new(context: &Context) -> Self {
        Self::listing(false, context)
    }

    pub(crate) fn items(&self) -> &Choices<NewGameItem> {
        &self.items
    }

    /// Whether the levels are those of today's puzzles.
    pub(crate) fn is_daily(&self) -> bool {
        self.daily
    }

    fn listing(daily: bool, context: &Context) -> Self {
        let mut items = Vec::from(Level::ALL.map(NewGameItem::Level));
        if !daily {
            items.push(NewGameItem::Daily);
            items.extend(context.next_in_file().map(|_| NewGameItem::NextInFile));
            items.extend([Action::Edit, Action::Games, Action::Restart].map(NewGameItem::Other));
        }
        let mut items = Choices::new(items);
        items.select_where(|&item| item == NewGameItem::Level(context.game().level()));
        items.select_where(|&item| item == NewGameItem::NextInFile);
        Self { items, daily }
    }
}

impl Screen for NewGame {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        let items = self.items.items();
        if let Some(index) = self.items.chosen_by(input) {
            return Some(Intent::Choose(items[index]));
        }
        match input {
            Input::Action(Action::Digit(digit)) => {
                Some(Intent::Choose(NewGameItem::Level(*Level::ALL.get(digit.index())?)))
            }
            Input::Action(Action::Close) if self.daily => Some(Intent::LeaveDaily),
            Input::Action(Action::Close | Action::NewGame) => Some(Intent::Close),
            Input::Action(action) if items.contains(&NewGameItem::Other(action)) => {
                Some(Intent::Choose(NewGameItem::Other(action)))
            }
            _ => ListMove::of(input).map(Intent::Select),
        }
    }

    fn update(&mut self, intent: Intent, context: &Context) -> Transition {
        match intent {
            Intent::Choose(NewGameItem::Level(level)) if self.daily => {
                return Transition::StartGame(GameKind::Daily(level, context.session.today()));
            }
            Intent::Choose(NewGameItem::Level(level)) => {
                return Transition::StartGame(GameKind::Level(level));
            }
            // Of the other items, only the restart opens no screen.
            Intent::Choose(NewGameItem::Other(action)) => {
                let restart = Transition::BackAndApply(Command::Restart);
                return Destination::of(action).map_or(restart, Transition::Replace);
            }
            Intent::Choose(NewGameItem::NextInFile) => return Transition::next_in_file(context),
            Intent::Close => return Transition::Back,
            Intent::Choose(NewGameItem::Daily) => *self = Self::listing(true, context),
            Intent::LeaveDaily => *self = Self::listing(false, context),
            Intent::Select(list_move) => self.items.select(list_move),
        }
        Transition::Stay
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::new(Action::Confirm, "choose"), KeyHint::new(Action::Close, "cancel")]
    }
}

/// For a puzzle that is still being made.
pub(crate) struct Waiting {
    pub(crate) kind: GameKind,
}

pub(in crate::tui::app) struct Cancel;

impl Screen for Waiting {
    type Intent = Cancel;

    fn intent(&self, input: Input, _: &Context) -> Option<Cancel> {
        (input == Input::Action(Action::Close)).then_some(Cancel)
    }

    fn update(&mut self, _: Cancel, _: &Context) -> Transition {
        Transition::Back
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::new(Action::Close, "cancel")]
    }
}
