//! The screens. Each takes an action and gives back the screen to show next.

mod list;
pub(crate) mod new_game;

pub(crate) use list::List;

use super::{App, Offer};
use crate::keys::{Action, Direction};
use new_game::NewGame;

pub(crate) enum Screen {
    Play,
    Paused,
    Help,
    NewGame(NewGame),
}

impl Screen {
    pub(super) fn act(self, app: &mut App, action: Action) -> Self {
        match self {
            Self::Play => play(app, action),
            Self::Paused if matches!(action, Action::Pause | Action::Close | Action::Confirm) => {
                Self::Play
            }
            Self::Paused => self,
            Self::Help if matches!(action, Action::Help | Action::Close | Action::Confirm) => {
                Self::Play
            }
            Self::Help => self.scrolled(app, action),
            Self::NewGame(dialog) => dialog.act(app, action),
        }
    }

    pub(super) fn offers(&self, app: &App) -> Vec<Offer> {
        match self {
            Self::Play => app.table.offers(),
            Self::Paused => vec![(Action::Pause, "resume")],
            Self::Help => vec![(Action::Close, "close")],
            Self::NewGame(_) => vec![(Action::Confirm, "start"), (Action::Close, "cancel")],
        }
    }

    /// On a screen that is only text, the arrows scroll.
    fn scrolled(self, app: &mut App, action: Action) -> Self {
        match action {
            Action::Move(Direction::Down) => app.scroll += 1,
            Action::Move(Direction::Up) => app.scroll = app.scroll.saturating_sub(1),
            _ => {}
        }
        self
    }
}

fn play(app: &mut App, action: Action) -> Screen {
    match action {
        Action::Pause if !app.table.game.is_solved() => return Screen::Paused,
        Action::Help => return Screen::Help,
        Action::NewGame => return Screen::NewGame(NewGame::new()),
        _ => {}
    }
    if let Some(job) = app.table.act(action, &app.settings) {
        app.start(job);
    }
    Screen::Play
}
