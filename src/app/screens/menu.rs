//! Everything that the key bar has no room for, by name. It is how a mouse reaches it all.

use super::{List, Screen};
use crate::app::App;
use crate::keys::{Action, BINDINGS, Binding};

const ITEMS: [Action; 27] = [
    Action::NewGame,
    Action::Games,
    Action::Edit,
    Action::Learn,
    Action::Statistics,
    Action::Settings,
    Action::Pause,
    Action::Share,
    Action::Help,
    Action::FillNotes,
    Action::Erase,
    Action::Undo,
    Action::Redo,
    Action::Check,
    Action::Rewind,
    Action::Reveal,
    Action::Solve,
    Action::Watch,
    Action::Restart,
    Action::DigitFirst,
    Action::Select,
    Action::ColourCell,
    Action::ColourNote,
    Action::ClearColours,
    Action::Bookmark,
    Action::Return,
    Action::Quit,
];

pub(crate) struct Menu {
    pub(crate) list: List<&'static Binding>,
}

impl Menu {
    pub(super) fn new() -> Self {
        let binding = |&action: &Action| BINDINGS.iter().find(|binding| binding.action == action);
        Self { list: List::new(ITEMS.iter().filter_map(binding)) }
    }

    /// An item's own key chooses it too.
    pub(super) fn act(mut self, app: &mut App, action: Action) -> Screen {
        let chosen = self
            .list
            .selected()
            .filter(|_| action == Action::Confirm)
            .map_or(action, |binding| binding.action);
        match chosen {
            Action::Close | Action::Menu => Screen::Play,
            Action::Quit => {
                app.act(chosen);
                Screen::Play
            }
            _ if ITEMS.contains(&chosen) => Screen::Play.act(app, chosen),
            _ => {
                self.list.steer(action);
                Screen::Menu(self)
            }
        }
    }
}
