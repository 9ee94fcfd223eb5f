//! The screen for choosing a new game, and the one shown while its puzzle is being made.

use crate::engine::logic::Level;
use crate::play::game::{Command, GameKind};
use crate::play::keys::{Action, Direction};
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
    /// The level at which the daily puzzle is offered.
    daily_level: Level,
}

pub(in crate::tui::app) enum Intent {
    Select(ListMove),
    Choose(NewGameItem),
    SetDailyLevel(Level),
    Close,
}

impl NewGame {
    /// Creates the list. It opens on the next puzzle of the file if there is one, or else on
    /// today's daily puzzle. If that is in play or won, it opens on the level of the game in play.
    pub(in crate::tui::app) fn new(context: &Context) -> Self {
        let mut items = vec![NewGameItem::Daily];
        items.extend(Level::ALL.map(NewGameItem::Level));
        items.extend(context.next_in_file().map(|_| NewGameItem::NextInFile));
        items.extend([Action::Games, Action::Edit, Action::Restart].map(NewGameItem::Other));
        let mut items = Choices::new(items);

        let (game, today) = (context.game(), context.session.today());
        if game.daily() == Some(today) || context.records().daily_wins(today).next().is_some() {
            items.select_where(|&item| item == NewGameItem::Level(game.level()));
        }
        items.select_where(|&item| item == NewGameItem::NextInFile);
        let last_daily = context.records().wins().iter().rfind(|win| win.daily.is_some());
        Self { items, daily_level: last_daily.map_or(game.level(), |win| win.level) }
    }

    pub(crate) fn items(&self) -> &Choices<NewGameItem> {
        &self.items
    }

    pub(crate) fn daily_level(&self) -> Level {
        self.daily_level
    }

    fn is_on_daily(&self) -> bool {
        self.items.selected() == Some(&NewGameItem::Daily)
    }

    /// Returns the level `places` after the daily puzzle's, wrapping from the last to the first.
    fn daily_level_after(&self, places: usize) -> Level {
        Level::ALL[(self.daily_level as usize + places) % Level::ALL.len()]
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
            Input::Action(Action::Move(Direction::Right)) => {
                Some(Intent::SetDailyLevel(self.daily_level_after(1)))
            }
            Input::Action(Action::Move(Direction::Left)) => {
                Some(Intent::SetDailyLevel(self.daily_level_after(Level::ALL.len() - 1)))
            }
            Input::Action(Action::Close | Action::NewGame) => Some(Intent::Close),
            Input::Action(action) if items.contains(&NewGameItem::Other(action)) => {
                Some(Intent::Choose(NewGameItem::Other(action)))
            }
            _ => ListMove::of(input).map(Intent::Select),
        }
    }

    fn update(&mut self, intent: Intent, context: &Context) -> Transition {
        match intent {
            Intent::Choose(NewGameItem::Daily) => {
                return Transition::StartGame(GameKind::Daily(
                    self.daily_level,
                    context.session.today(),
                ));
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
            Intent::SetDailyLevel(level) => {
                self.daily_level = level;
                self.items.select_where(|&item| item == NewGameItem::Daily);
            }
            Intent::Select(list_move) => self.items.select(list_move),
        }
        Transition::Stay
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let mut hints =
            vec![KeyHint::new(Action::Confirm, "choose"), KeyHint::new(Action::Close, "cancel")];
        if self.is_on_daily() {
            hints.push(KeyHint::new(Action::Move(Direction::Right), "daily level"));
        }
        hints
    }
}

/// The screen that is shown while a puzzle is being made.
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
