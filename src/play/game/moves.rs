//! A move: the cells that one step of undo changes.

use super::player_grid::{CellState, PlayerGrid};
use crate::engine::grid::{Candidate, Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    /// The digits and notes that a position arrived with.
    Setup,
    Digit,
    Note,
    CornerMark,
    Erase,
    FillNotes,
    ClearNotes,
    Colour,
    Bookmark,
    Return,
    Hint,
    /// Every single, filled in at once.
    Singles,
    /// The singles that were all that was left, filled in as the player's own.
    Finish,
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
        let mut changed = CellSet::EMPTY;
        let mut rewritten = CellSet::EMPTY;
        for change in &self.changes {
            changed.insert(change.cell);
            if change.before.entry != change.after.entry {
                rewritten.insert(change.cell);
            }
        }
        if rewritten.is_empty() { changed } else { rewritten }
    }

    pub(crate) fn digits_written(&self) -> Vec<Candidate> {
        let rewritten =
            self.changes.iter().filter(|change| change.before.entry != change.after.entry);
        rewritten
            .filter_map(|change| Some(Candidate::new(change.cell, change.after.digit()?)))
            .collect()
    }

    pub(super) fn apply(&self, grid: &mut PlayerGrid) {
        for change in &self.changes {
            grid[change.cell] = change.after;
        }
    }

    pub(super) fn revert(&self, grid: &mut PlayerGrid) {
        for change in &self.changes {
            grid[change.cell] = change.before;
        }
    }
}
