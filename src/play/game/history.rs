//! The moves that undo and redo go through, the grid that they have led to, and the log behind both.

use std::sync::Arc;
use std::time::Duration;

use super::log::{LogEntry, LogEvent};
use super::moves::{CellChange, Move, MoveKind};
use super::player_grid::{CellState, PlayerGrid};
use crate::engine::grid::{Cell, Grid};
use crate::engine::puzzle::Puzzle;

/// The moves made, followed by those undone. Moves are shared, so that a copy for saving is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    grid: PlayerGrid,
    log: Vec<Arc<LogEntry>>,
    moves: Vec<Arc<Move>>,
    made: usize,
    /// The indices of the moves that set the bookmark or returned to it. Every frame asks for the last.
    bookmarks: Vec<usize>,
}

impl History {
    pub(crate) fn new(grid: PlayerGrid) -> Self {
        Self { grid, log: Vec::new(), moves: Vec::new(), made: 0, bookmarks: Vec::new() }
    }

    pub(crate) fn grid(&self) -> &PlayerGrid {
        &self.grid
    }

    pub(crate) fn log(&self) -> &[Arc<LogEntry>] {
        &self.log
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

    /// How many moves have been made since the last time that no digit or note was wrong.
    pub(super) fn since_mistake(&self, solution: &Grid) -> usize {
        let mut grid = self.grid;
        let mut count = 0;
        for made in self.made().iter().rev() {
            if (grid.wrong_digits(solution) | grid.wrong_notes(solution)).is_empty() {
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
    pub(super) fn commit(&mut self, kind: MoveKind, after: PlayerGrid, at: Duration) -> bool {
        let changed = after != self.grid;
        if changed {
            self.record(
                LogEvent::Made(Arc::new(Move::between(kind, &self.grid, &after))),
                Some(at),
            );
        }
        changed
    }

    /// A bookmark is a move that changes nothing, so it is saved and undone like any other.
    pub(super) fn set_bookmark(&mut self, at: Duration) {
        let bookmark = Move { kind: MoveKind::Bookmark, changes: Vec::new() };
        self.record(LogEvent::Made(Arc::new(bookmark)), Some(at));
    }

    /// Makes a saved move again, and tells whether it was possible. A given can take only a colour.
    pub(crate) fn replay(
        &mut self,
        kind: MoveKind,
        cells: Vec<(Cell, CellState)>,
        at: Option<Duration>,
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
        self.record(LogEvent::Made(Arc::new(Move { kind, changes })), at)
    }

    /// Carries out an event and logs it. Tells whether it was possible.
    pub(crate) fn record(&mut self, event: LogEvent, at: Option<Duration>) -> bool {
        match &event {
            LogEvent::Made(next) => self.push(next.clone()),
            LogEvent::Undid | LogEvent::Withdrew => {
                let Some(last) = self.made.checked_sub(1) else { return false };
                self.moves[last].revert(&mut self.grid);
                self.made = last;
            }
            LogEvent::Redid => {
                let Some(next) = self.moves.get(self.made) else { return false };
                next.apply(&mut self.grid);
                self.made += 1;
            }
            LogEvent::Hinted(..) | LogEvent::Asked(_) | LogEvent::Checked | LogEvent::Analysed => {}
        }
        self.log.push(Arc::new(LogEntry { at, event }));
        true
    }

    fn push(&mut self, next: Arc<Move>) {
        self.moves.truncate(self.made);
        self.bookmarks.retain(|&index| index < self.made);
        if matches!(next.kind, MoveKind::Bookmark | MoveKind::Return) {
            self.bookmarks.push(self.made);
        }
        next.apply(&mut self.grid);
        self.moves.push(next);
        self.made += 1;
    }
}
