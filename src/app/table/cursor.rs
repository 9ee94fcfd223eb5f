//! The cursor, and the cells selected with it.

use crate::grid::{Cell, CellSet};
use crate::keys::{Action, Direction};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    pub(crate) cell: Cell,
    pub(crate) selection: CellSet,
    /// Whether plain moves add to the selection.
    selecting: bool,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { cell: Cell::FIRST, selection: CellSet::EMPTY, selecting: false }
    }
}

impl Cursor {
    /// The cells that an action applies to.
    pub(crate) fn cells(&self) -> CellSet {
        self.selection | CellSet::of(self.cell)
    }

    pub(crate) fn has_selection(&self) -> bool {
        !self.selection.is_empty()
    }

    pub(super) fn steer(&mut self, action: Action, empty: CellSet) {
        let next_empty = |step: usize| {
            let mut onwards = (1..=Cell::COUNT)
                .map(|steps| Cell::from_index((self.cell.index() + steps * step) % Cell::COUNT));
            onwards.find(|&cell| empty.contains(cell)).unwrap_or(self.cell)
        };
        match action {
            Action::Move(direction) => self.go_to(neighbour(self.cell, direction)),
            Action::Extend(direction) => self.extend_to(neighbour(self.cell, direction)),
            Action::NextEmpty => self.go_to(next_empty(1)),
            Action::PreviousEmpty => self.go_to(next_empty(Cell::COUNT - 1)),
            Action::NextBox => self.go_to(same_place_in_box(self.cell, 1)),
            Action::PreviousBox => self.go_to(same_place_in_box(self.cell, 8)),
            Action::Select if self.selecting => self.drop_selection(),
            Action::Select => (self.selecting, self.selection) = (true, self.cells()),
            _ => {}
        }
    }

    pub(super) fn go_to(&mut self, cell: Cell) {
        if self.selecting {
            self.extend_to(cell);
        } else {
            (self.cell, self.selection) = (cell, CellSet::EMPTY);
        }
    }

    pub(super) fn extend_to(&mut self, cell: Cell) {
        if cell != self.cell {
            (self.selection, self.cell) = (self.cells() | CellSet::of(cell), cell);
        }
    }

    /// After a move is made on the selection, it stays until the cursor leaves.
    pub(super) fn stop_selecting(&mut self) {
        self.selecting = false;
    }

    pub(super) fn drop_selection(&mut self) {
        (self.selecting, self.selection) = (false, CellSet::EMPTY);
    }
}

/// The next cell, wrapping at the edges.
pub(crate) fn neighbour(cell: Cell, direction: Direction) -> Cell {
    let (down, right) = match direction {
        Direction::Up => (8, 0),
        Direction::Down => (1, 0),
        Direction::Left => (0, 8),
        Direction::Right => (0, 1),
    };
    Cell::at((cell.row() + down) % 9, (cell.column() + right) % 9)
}

fn same_place_in_box(cell: Cell, boxes_on: usize) -> Cell {
    let home = (cell.box_index() + boxes_on) % 9;
    Cell::at(home / 3 * 3 + cell.row() % 3, home % 3 * 3 + cell.column() % 3)
}
