//! The puzzle or position as text, which is also offered to the clipboard.

use super::{List, Screen};
use crate::app::{App, Effect};
use crate::format::Format;
use crate::keys::Action;

pub(crate) struct Share {
    pub(crate) list: List<(Format, &'static str)>,
    pub(crate) text: String,
}

impl Share {
    pub(super) fn open(app: &mut App) -> Screen {
        let forms = [
            (Format::Line, "The puzzle, on a line"),
            (Format::Hodoku, "Your position, on a line"),
            (Format::Sdk, "Your position, in rows"),
        ];
        Self { list: List::new(forms), text: String::new() }.copy(app)
    }

    pub(super) fn act(mut self, app: &mut App, action: Action) -> Screen {
        match action {
            Action::Close | Action::Share => Screen::Play,
            Action::Move(_) | Action::Confirm => {
                self.list.steer(action);
                self.copy(app)
            }
            _ => Screen::Share(self),
        }
    }

    fn copy(mut self, app: &mut App) -> Screen {
        if let Some((format, _)) = self.list.selected() {
            self.text = format.text(&app.table.game.position());
            app.effects.push(Effect::Copy(self.text.clone()));
        }
        Screen::Share(self)
    }
}
