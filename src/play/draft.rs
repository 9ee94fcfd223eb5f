//! The givens of a puzzle that is being typed in, with their own undo.

use crate::engine::grid::{Cell, Digit, Grid};

/// The grid, and the cell that is typed next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DraftState {
    pub(crate) grid: Grid,
    pub(crate) cursor: Cell,
}

impl DraftState {
    fn of(grid: Grid) -> Self {
        Self { grid, cursor: Cell::FIRST }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DraftEdit {
    /// Writes a digit or a blank, and moves the cursor to the next cell.
    Type(Option<Digit>),
    Backspace,
    Delete,
    MoveTo(Cell),
    /// Shifts the cells from the cursor onwards one place later, to make room for a skipped cell.
    OpenGap,
    /// Deletes the cell at the cursor and shifts the rest one place earlier, to remove a cell that
    /// was typed twice.
    CloseGap,
    Replace(Grid),
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    now: DraftState,
    earlier: Vec<DraftState>,
    undone: Vec<DraftState>,
}

impl Default for Draft {
    fn default() -> Self {
        Self { now: DraftState::of(Grid::EMPTY), earlier: Vec::new(), undone: Vec::new() }
    }
}

impl Draft {
    /// Builds a draft whose present state is the last of `earlier`, and whose undo goes back
    /// through the others. An empty list gives an empty grid.
    pub(crate) fn from_states(mut earlier: Vec<DraftState>) -> Self {
        let now = earlier.pop().unwrap_or(DraftState::of(Grid::EMPTY));
        Self { now, earlier, undone: Vec::new() }
    }

    /// Returns the states to store: the last 1,000 that undo can reach, oldest first, and then the
    /// present one.
    pub(crate) fn states(&self) -> impl Iterator<Item = &DraftState> {
        const MOST_KEPT: usize = 1000;
        self.earlier[self.earlier.len().saturating_sub(MOST_KEPT)..].iter().chain([&self.now])
    }

    pub(crate) fn grid(&self) -> Grid {
        self.now.grid
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.now.cursor
    }

    pub(crate) fn apply(&mut self, edit: DraftEdit) {
        const LAST: Cell = Cell::from_index(Cell::COUNT - 1);
        let mut next = self.now;
        let from = next.cursor.index();
        match edit {
            DraftEdit::MoveTo(cell) => return self.now.cursor = cell,
            DraftEdit::Undo => return step(&mut self.now, &mut self.earlier, &mut self.undone),
            DraftEdit::Redo => return step(&mut self.now, &mut self.undone, &mut self.earlier),
            DraftEdit::Type(digit) => {
                next.grid[next.cursor] = digit;
                next.cursor = Cell::from_index((from + 1).min(LAST.index()));
            }
            DraftEdit::Backspace => {
                // Typing stops at the last cell, so that is the one to clear if it is filled.
                if next.cursor != LAST || next.grid[LAST].is_none() {
                    next.cursor = Cell::from_index(from.saturating_sub(1));
                }
                next.grid[next.cursor] = None;
            }
            DraftEdit::Delete => next.grid[next.cursor] = None,
            DraftEdit::OpenGap => {
                for index in from..LAST.index() {
                    next.grid[Cell::from_index(index + 1)] = self.now.grid[Cell::from_index(index)];
                }
                next.grid[next.cursor] = None;
            }
            DraftEdit::CloseGap => {
                for index in from..LAST.index() {
                    next.grid[Cell::from_index(index)] = self.now.grid[Cell::from_index(index + 1)];
                }
                next.grid[LAST] = None;
            }
            DraftEdit::Replace(grid) => next = DraftState::of(grid),
        }
        if next != self.now {
            self.earlier.push(self.now);
            self.undone.clear();
            self.now = next;
        }
    }
}

/// Undoes or redoes one edit: pops a state from `from` into `now`, and pushes the old `now` on to
/// `to`. Does nothing if `from` is empty.
fn step(now: &mut DraftState, from: &mut Vec<DraftState>, to: &mut Vec<DraftState>) {
    if let Some(state) = from.pop() {
        to.push(*now);
        *now = state;
    }
}
