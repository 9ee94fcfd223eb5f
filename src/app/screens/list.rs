use crate::keys::{Action, Direction};

/// Items of which one is selected, unless there are none.
#[derive(Clone, Debug)]
pub(crate) struct List<T> {
    pub(crate) items: Vec<T>,
    pub(crate) index: usize,
}

impl<T> List<T> {
    pub(crate) fn new(items: impl IntoIterator<Item = T>) -> Self {
        Self { items: items.into_iter().collect(), index: 0 }
    }

    pub(crate) fn selected(&self) -> Option<&T> {
        self.items.get(self.index)
    }

    /// Moves the selection, if that is what the action does.
    pub(crate) fn steer(&mut self, action: Action) {
        const PAGE: usize = 10;
        let count = self.items.len().max(1);
        self.index = match action {
            Action::Move(Direction::Down) => (self.index + 1) % count,
            Action::Move(Direction::Up) => (self.index + count - 1) % count,
            Action::ScrollDown => (self.index + PAGE).min(count - 1),
            Action::ScrollUp => self.index.saturating_sub(PAGE),
            _ => self.index,
        };
    }
}

/// A list, whatever its items are.
pub(in crate::app) trait Selects {
    /// Tells whether that moved the selection.
    fn select(&mut self, index: usize) -> bool;
}

impl<T> Selects for List<T> {
    fn select(&mut self, index: usize) -> bool {
        index < self.items.len() && std::mem::replace(&mut self.index, index) != index
    }
}
