//! The move log, and the grid that it has led to.

use std::sync::Arc;

use super::player_grid::{CellState, PlayerGrid};
use crate::grid::{Cell, CellSet, Grid};
use crate::puzzle::Puzzle;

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
    fn between(kind: MoveKind, before: &PlayerGrid, after: &PlayerGrid) -> Self {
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

    pub(super) fn apply(&self, grid: &mut PlayerGrid) {
        for change in &self.changes {
            grid[change.cell] = change.after;
        }
    }

    fn revert(&self, grid: &mut PlayerGrid) {
        for change in &self.changes {
            grid[change.cell] = change.before;
        }
    }
}

/// The moves made, followed by those undone. Moves are shared, so that a copy for saving is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    grid: PlayerGrid,
    moves: Vec<Arc<Move>>,
    made: usize,
    /// The indices of the moves that set the bookmark or returned to it. Every frame asks for the last.
    bookmarks: Vec<usize>,
}

impl History {
    pub(super) fn new(grid: PlayerGrid) -> Self {
        Self { grid, moves: Vec::new(), made: 0, bookmarks: Vec::new() }
    }

    pub(crate) fn grid(&self) -> &PlayerGrid {
        &self.grid
    }

    pub(crate) fn made(&self) -> &[Arc<Move>] {
        &self.moves[..self.made]
    }

    /// The next to be redone comes first.
    pub(crate) fn undone(&self) -> &[Arc<Move>] {
        &self.moves[self.made..]
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.moves.is_empty()
    }

    /// How many moves have been made since the bookmark was set or returned to.
    pub(crate) fn since_bookmark(&self) -> Option<usize> {
        self.bookmarks.iter().rev().find_map(|index| self.made.checked_sub(index + 1))
    }

    /// How many moves have been made since the last time that no digit was wrong.
    pub(super) fn since_mistake(&self, solution: &Grid) -> usize {
        let mut grid = self.grid;
        let mut count = 0;
        for made in self.made().iter().rev() {
            if grid.digits().departures_from(solution).is_empty() {
                break;
            }
            made.revert(&mut grid);
            count += 1;
        }
        count
    }

    /// The grid as it was this many moves ago.
    pub(super) fn grid_before(&self, moves: usize) -> PlayerGrid {
        let mut grid = self.grid;
        for made in self.made().iter().rev().take(moves) {
            made.revert(&mut grid);
        }
        grid
    }

    /// Makes a move that leads to this grid, and tells whether that changed anything.
    pub(super) fn commit(&mut self, kind: MoveKind, after: PlayerGrid) -> bool {
        let changed = after != self.grid;
        if changed {
            self.push(Move::between(kind, &self.grid, &after));
        }
        changed
    }

    /// A bookmark is a move that changes nothing, so it is saved and undone like any other.
    pub(super) fn set_bookmark(&mut self) {
        self.push(Move { kind: MoveKind::Bookmark, changes: Vec::new() });
    }

    /// Makes a saved move again, and tells whether it was possible. A given can take only a colour.
    pub(crate) fn replay(
        &mut self,
        kind: MoveKind,
        cells: Vec<(Cell, CellState)>,
        puzzle: &Puzzle,
    ) -> bool {
        let mut changes = Vec::with_capacity(cells.len());
        for (cell, mut after) in cells {
            let before = self.grid[cell];
            if before.is_given() {
                if after.digit() != before.digit() {
                    return false;
                }
                after.entry = before.entry;
            }
            if after.ruled_out.contains(puzzle.answer(cell).digit) {
                return false;
            }
            changes.push(CellChange { cell, before, after });
        }
        self.push(Move { kind, changes });
        true
    }

    pub(crate) fn undo(&mut self) -> Option<&Move> {
        self.made = self.made.checked_sub(1)?;
        let last = &self.moves[self.made];
        last.revert(&mut self.grid);
        Some(last)
    }

    pub(super) fn redo(&mut self) -> Option<&Move> {
        let next = self.moves.get(self.made)?;
        next.apply(&mut self.grid);
        self.made += 1;
        Some(next)
    }

    fn push(&mut self, next: Move) {
        self.moves.truncate(self.made);
        self.bookmarks.retain(|&index| index < self.made);
        if matches!(next.kind, MoveKind::Bookmark | MoveKind::Return) {
            self.bookmarks.push(self.made);
        }
        next.apply(&mut self.grid);
        self.moves.push(Arc::new(next));
        self.made += 1;
    }
}
