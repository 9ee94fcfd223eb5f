//! The choice of a level, for a new puzzle or for today's.

use super::{List, Screen};
use crate::app::App;
use crate::game::GameKind;
use crate::keys::Action;
use crate::logic::Level;
use crate::store::Request;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Level(Level),
    Daily,
    Other(Action),
}

pub(crate) struct NewGame {
    pub(crate) list: List<Choice>,
    /// Whether the levels are those of today's puzzles.
    pub(crate) daily: bool,
}

impl NewGame {
    pub(super) fn open(app: &mut App) -> Screen {
        app.request(Request::ReadRecords);
        Self::at(app.table.game.level(), false)
    }

    fn at(level: Level, daily: bool) -> Screen {
        let others = [Choice::Daily]
            .into_iter()
            .chain([Action::Edit, Action::Games, Action::Restart].map(Choice::Other));
        let mut list =
            List::new(Level::ALL.map(Choice::Level).into_iter().chain(others.filter(|_| !daily)));
        list.index = level as usize;
        Screen::NewGame(Self { list, daily })
    }

    pub(super) fn act(mut self, app: &mut App, action: Action) -> Screen {
        let choice = match action {
            Action::Confirm => self.list.selected().copied(),
            Action::Digit(digit) => Level::ALL.get(digit.index()).copied().map(Choice::Level),
            Action::Close if self.daily => return Self::at(app.table.game.level(), false),
            Action::Close | Action::NewGame => return Screen::Play,
            _ => self.list.items.iter().copied().find(|&item| item == Choice::Other(action)),
        };
        match choice {
            Some(Choice::Level(level)) if self.daily => {
                app.order(GameKind::Daily(level, app.today))
            }
            Some(Choice::Level(level)) => app.order(GameKind::Level(level)),
            Some(Choice::Daily) => Self::at(app.table.game.level(), true),
            Some(Choice::Other(action)) => Screen::Play.act(app, action),
            None => {
                self.list.steer(action);
                Screen::NewGame(self)
            }
        }
    }
}
