//! A list whose items can be opened, deleted and brought back.

use std::mem;

use super::choices::{Choices, ListMove};
use super::input::{Input, KeyHint};
use crate::play::keys::Action;

pub(crate) struct DeletableList<T> {
    choices: Choices<T>,
    /// Whether the player has asked to delete the selected item and has yet to confirm. One key
    /// asks and another confirms, so that holding either deletes nothing.
    is_deleting: bool,
    /// Whether there is a deleted item that can be brought back.
    has_deleted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ListIntent {
    Select(ListMove),
    Open,
    AskToDelete,
    Delete,
    Keep,
    Undelete,
}

/// A request that the screen which owns the list must carry out.
pub(super) enum ListOutcome<T> {
    Open(T),
    Delete(T),
    Undelete,
}

impl<T: Clone + PartialEq> DeletableList<T> {
    pub(super) fn new() -> Self {
        Self { choices: Choices::new([]), is_deleting: false, has_deleted: false }
    }

    pub(crate) fn choices(&self) -> &Choices<T> {
        &self.choices
    }

    pub(crate) fn is_deleting(&self) -> bool {
        self.is_deleting
    }

    /// Replaces the items, keeping the selection at the same index where it can.
    pub(super) fn show(&mut self, items: Vec<T>, has_deleted: bool) {
        let index = mem::replace(&mut self.choices, Choices::new(items)).index();
        self.choices.select(ListMove::To(index));
        self.is_deleting = false;
        self.has_deleted = has_deleted;
    }

    pub(super) fn select(&mut self, item: &T) {
        self.choices.select_where(|listed| listed == item);
    }

    pub(super) fn stop_deleting(&mut self) {
        self.is_deleting = false;
    }

    pub(super) fn intent(&self, input: Input) -> Option<ListIntent> {
        match input {
            Input::Action(Action::Confirm) if self.is_deleting => Some(ListIntent::Delete),
            Input::Action(Action::Close) if self.is_deleting => Some(ListIntent::Keep),
            // A first click only selects, so that an item can be picked to be deleted.
            Input::Item(index) if index == self.choices.index() => Some(ListIntent::Open),
            Input::Action(Action::Confirm) => Some(ListIntent::Open),
            Input::Action(Action::Erase) => Some(ListIntent::AskToDelete),
            Input::Action(Action::Undo) if self.has_deleted => Some(ListIntent::Undelete),
            _ => ListMove::of(input).map(ListIntent::Select),
        }
    }

    pub(super) fn update(&mut self, intent: ListIntent) -> Option<ListOutcome<T>> {
        let selected = self.choices.selected().cloned();
        self.stop_deleting();
        match intent {
            ListIntent::Select(list_move) => self.choices.select(list_move),
            ListIntent::Open => return selected.map(ListOutcome::Open),
            ListIntent::AskToDelete => self.is_deleting = selected.is_some(),
            ListIntent::Delete => {
                // The item leaves the list at once, so that the next key cannot act on it.
                let deleted = selected?;
                let mut rest = self.choices.items().to_vec();
                rest.retain(|listed| *listed != deleted);
                self.show(rest, true);
                return Some(ListOutcome::Delete(deleted));
            }
            ListIntent::Keep => {}
            ListIntent::Undelete => return Some(ListOutcome::Undelete),
        }
        None
    }

    /// Returns the entries of the key bar. `others` are the screen's own keys for the selected
    /// item.
    pub(super) fn key_hints(&self, others: Vec<KeyHint>) -> Vec<KeyHint> {
        if self.is_deleting {
            return vec![
                KeyHint::new(Action::Confirm, "delete it"),
                KeyHint::new(Action::Close, "keep"),
            ];
        }
        let has_item = self.choices.selected().is_some();
        let mut hints = Vec::new();
        hints.extend(has_item.then(|| KeyHint::new(Action::Confirm, "open")));
        hints.extend(self.has_deleted.then(|| KeyHint::new(Action::Undo, "undelete")));
        hints.extend(others);
        hints.extend(has_item.then(|| KeyHint::new(Action::Erase, "delete")));
        hints
    }
}
