//! A game in play: the sheet that the player writes on, the moves, and the help taken.
//!
//! Every change is a [`Move`], which records the squares that it resolved to. So anything can be
//! undone, and a replay does not depend on the settings.

mod assist;
mod hint;
mod history;
mod sheet;
#[cfg(test)]
mod tests;
mod write;

use std::time::Duration;

pub(crate) use assist::HelpUsed;
pub(crate) use hint::{Advice, Hint, Stage};
pub(crate) use history::{History, Move, MoveKind};
pub(crate) use sheet::{Author, Entry, Sheet, Square};

use crate::grid::{CellSet, Grid, Position};
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    puzzle: Puzzle,
    sheet: Sheet,
    history: History,
    pub(crate) elapsed: Duration,
    /// Undo does not take help back: what was seen stays seen.
    pub(crate) help: HelpUsed,
}

impl Game {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            sheet: Sheet::of_givens(&puzzle.givens()),
            history: History::default(),
            elapsed: Duration::ZERO,
            help: HelpUsed::default(),
        }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn digits(&self) -> Grid {
        self.sheet.digits()
    }

    pub(crate) fn position(&self) -> Position {
        Position::in_progress(self.puzzle.givens(), self.digits(), self.sheet.notes())
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.digits() == self.puzzle.solution()
    }

    /// The cells whose digit is not the solution's.
    pub(crate) fn wrong_cells(&self) -> CellSet {
        self.digits().departures_from(&self.puzzle.solution())
    }

    pub(crate) fn undo(&mut self) -> Option<&Move> {
        self.history.undo(&mut self.sheet)
    }

    pub(crate) fn redo(&mut self) -> Option<&Move> {
        self.history.redo(&mut self.sheet)
    }

    /// Makes one move of whatever `edit` does, and tells whether that was anything.
    fn commit(&mut self, kind: MoveKind, edit: impl FnOnce(&mut Sheet)) -> bool {
        let before = self.sheet;
        edit(&mut self.sheet);
        let changed = self.sheet != before;
        if changed {
            self.history.push(Move::between(kind, &before, &self.sheet));
        }
        changed
    }
}
