//! A list with one item selected.

use super::input::Input;
use crate::play::keys::{Action, Direction};

#[derive(Clone, Debug)]
pub(crate) struct Choices<T> {
    items: Vec<T>,
    index: usize,
}

/// A change of a list's selection. `Next` and `Previous` wrap around, and the others stop at the
/// list's ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListMove {
    Next,
    Previous,
    NextPage,
    PreviousPage,
    To(usize),
}

impl ListMove {
    pub(super) fn of(input: Input) -> Option<Self> {
        match input {
            Input::Action(Action::Move(Direction::Down)) | Input::Wheel(Direction::Down) => {
                Some(Self::Next)
            }
            Input::Action(Action::Move(Direction::Up)) | Input::Wheel(Direction::Up) => {
                Some(Self::Previous)
            }
            Input::Action(Action::ScrollDown) => Some(Self::NextPage),
            Input::Action(Action::ScrollUp) => Some(Self::PreviousPage),
            Input::Item(index) => Some(Self::To(index)),
            _ => None,
        }
    }
}

impl<T> Choices<T> {
    pub(super) fn new(items: impl IntoIterator<Item = T>) -> Self {
        Self { items: items.into_iter().collect(), index: 0 }
    }

    pub(crate) fn items(&self) -> &[T] {
        &self.items
    }

    pub(crate) fn index(&self) -> usize {
        self.index
    }

    pub(crate) fn selected(&self) -> Option<&T> {
        self.items.get(self.index)
    }

    pub(super) fn extend(&mut self, items: Vec<T>) {
        self.items.extend(items);
    }

    /// Returns the index of the item that Enter or a click chooses, or `None` for any other input.
    pub(super) fn chosen_by(&self, input: Input) -> Option<usize> {
        let index = match input {
            Input::Action(Action::Confirm) => self.index,
            Input::Item(index) => index,
            _ => return None,
        };
        (index < self.items.len()).then_some(index)
    }

    pub(super) fn select(&mut self, list_move: ListMove) {
        const PAGE: usize = 10;
        let count = self.items.len().max(1);
        self.index = match list_move {
            ListMove::Next => (self.index + 1) % count,
            ListMove::Previous => (self.index + count - 1) % count,
            ListMove::NextPage => (self.index + PAGE).min(count - 1),
            ListMove::PreviousPage => self.index.saturating_sub(PAGE),
            ListMove::To(index) => index.min(count - 1),
        };
    }

    /// Selects the first item that `is_wanted` accepts. If there is none, the selection stays.
    pub(super) fn select_where(&mut self, is_wanted: impl Fn(&T) -> bool) {
        self.index = self.items.iter().position(is_wanted).unwrap_or(self.index);
    }

    /// Returns the items near enough to the selection to be in view, nearest first.
    pub(super) fn nearby(&self) -> Vec<&T> {
        const REACH: usize = 60;
        let mut nearby = Vec::new();
        for distance in 0..REACH {
            nearby.extend(self.items.get(self.index + distance));
            nearby.extend(self.index.checked_sub(distance + 1).map(|index| &self.items[index]));
        }
        nearby
    }
}
