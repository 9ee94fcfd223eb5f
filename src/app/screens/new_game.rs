use super::{List, Screen};
use crate::app::{App, Job};
use crate::keys::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Puzzle,
    Restart,
}

pub(crate) struct NewGame {
    pub(crate) list: List<Choice>,
}

impl NewGame {
    pub(super) fn new() -> Self {
        Self { list: List::new([Choice::Puzzle, Choice::Restart]) }
    }

    pub(super) fn act(mut self, app: &mut App, action: Action) -> Screen {
        match (action, self.list.selected()) {
            (Action::Close, _) => Screen::Play,
            (Action::Confirm, Some(Choice::Restart)) => Screen::Play.act(app, Action::Restart),
            (Action::Confirm, Some(Choice::Puzzle)) => {
                let seed = app.next_seed();
                app.start(Job::Puzzle { seed });
                Screen::Play
            }
            _ => {
                self.list.steer(action);
                Screen::NewGame(self)
            }
        }
    }
}
