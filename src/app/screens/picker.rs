//! The offer to open what was pasted or named: one puzzle, or one of many.

use super::editor::Editor;
use super::{List, Screen};
use crate::app::{App, KeyHint};
use crate::grid::Position;
use crate::keys::Action;

pub(crate) struct Picker {
    /// Never empty.
    pub(crate) list: List<Position>,
    /// The first fault in the text, if parts of it could not be read.
    pub(crate) trouble: Option<String>,
    /// The number being typed, to jump to.
    typed: usize,
    /// What a paste interrupted.
    behind: Screen,
}

impl Picker {
    pub(crate) fn over(
        behind: Screen,
        positions: Vec<Position>,
        trouble: Option<String>,
    ) -> Screen {
        let behind = match behind {
            Screen::Picker(earlier) => earlier.behind,
            Screen::Waiting(_) => Screen::Play,
            other => other,
        };
        Screen::Picker(Box::new(Self { list: List::new(positions), trouble, typed: 0, behind }))
    }

    /// The puzzles worth rating now, nearest first.
    pub(in crate::app) fn in_view(&self) -> impl Iterator<Item = &Position> {
        const REACH: usize = 40;
        let around = (0..REACH).flat_map(|distance| {
            [self.list.index.checked_add(distance), self.list.index.checked_sub(distance + 1)]
        });
        around.filter_map(|index| self.list.items.get(index?))
    }

    pub(super) fn act(mut self: Box<Self>, app: &mut App, action: Action) -> Screen {
        let typed = std::mem::take(&mut self.typed);
        match (action, self.list.selected()) {
            (Action::Close, _) => return self.behind,
            (Action::Confirm, Some(position)) if app.import(position) => return Screen::Play,
            (Action::Confirm | Action::Edit, Some(position)) => {
                return Screen::Editor(Box::new(Editor::on(position.givens())));
            }
            (Action::Digit(digit), _) => self.jump(typed, digit.get().into()),
            (Action::Erase, _) => self.jump(typed, 0),
            _ => self.list.steer(action),
        }
        Screen::Picker(self)
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        vec![(Action::Confirm, "open"), (Action::Close, "cancel"), (Action::Edit, "edit")]
    }

    /// A figure that would pass the end of the list starts a new number.
    fn jump(&mut self, typed: usize, figure: usize) {
        let count = self.list.items.len();
        self.typed = Some(10 * typed + figure).filter(|&number| number <= count).unwrap_or(figure);
        self.list.index = self.typed.clamp(1, count) - 1;
    }
}
