use std::sync::Arc;

use super::{CellState, PlayerGrid};
use crate::grid::{Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    /// The digits and notes that a position arrived with.
    Setup,
    Digit,
    Note,
    Erase,
    FillNotes,
    Colour,
    Bookmark,
    Return,
    Hint,
    Reveal,
    Solve,
    Rewind,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellChange {
    pub(crate) cell: Cell,
    pub(crate) before: CellState,
    pub(crate) after: CellState,
}

/// One step of undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) kind: MoveKind,
    pub(crate) changes: Vec<CellChange>,
}

impl Move {
    pub(super) fn between(kind: MoveKind, before: &PlayerGrid, after: &PlayerGrid) -> Self {
        let changes = Cell::all()
            .map(|cell| CellChange { cell, before: before[cell], after: after[cell] })
            .filter(|change| change.before != change.after);
        Self { kind, changes: changes.collect() }
    }

    /// The cells that the move was about, leaving out the notes that it tidied on the way.
    pub(crate) fn cells(&self) -> CellSet {
        let rewritten = |change: &&CellChange| change.before.entry != change.after.entry;
        let cells: CellSet =
            self.changes.iter().filter(rewritten).map(|change| change.cell).collect();
        if cells.is_empty() {
            self.changes.iter().map(|change| change.cell).collect()
        } else {
            cells
        }
    }

    pub(super) fn apply(&self, grid: &mut PlayerGrid) {
        self.changes.iter().for_each(|change| grid[change.cell] = change.after);
    }

    pub(super) fn revert(&self, grid: &mut PlayerGrid) {
        self.changes.iter().for_each(|change| grid[change.cell] = change.before);
    }
}

/// The moves made, followed by those undone. Moves are shared, so that a copy for saving is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    moves: Vec<Arc<Move>>,
    made: usize,
    /// The indices of the moves that set the bookmark or returned to it. Every frame asks for the last.
    bookmarks: Vec<usize>,
}

impl History {
    pub(crate) fn made(&self) -> &[Arc<Move>] {
        &self.moves[..self.made]
    }

    /// The next to be redone comes first.
    pub(crate) fn undone(&self) -> &[Arc<Move>] {
        &self.moves[self.made..]
    }

    /// How many moves have been made since the bookmark was set or returned to.
    pub(crate) fn since_bookmark(&self) -> Option<usize> {
        self.bookmarks.iter().rev().find_map(|index| self.made.checked_sub(index + 1))
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.moves.is_empty()
    }

    pub(super) fn push(&mut self, next: Move) {
        self.moves.truncate(self.made);
        self.bookmarks.retain(|&index| index < self.made);
        self.bookmarks.extend(
            matches!(next.kind, MoveKind::Bookmark | MoveKind::Return).then_some(self.made),
        );
        self.moves.push(Arc::new(next));
        self.made += 1;
    }

    pub(super) fn undo(&mut self, grid: &mut PlayerGrid) -> Option<&Move> {
        self.made = self.made.checked_sub(1)?;
        let last = &self.moves[self.made];
        last.revert(grid);
        Some(last)
    }

    pub(super) fn redo(&mut self, grid: &mut PlayerGrid) -> Option<&Move> {
        let next = self.moves.get(self.made)?;
        next.apply(grid);
        self.made += 1;
        Some(next)
    }
}
