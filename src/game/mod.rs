//! A game in play: the grid that the player writes on, the moves, and the help taken.
//!
//! Every change is a [`Move`], which records the squares that it resolved to. So anything can be
//! undone, and a replay does not depend on the settings.

mod assist;
mod deal;
mod drill;
mod explore;
mod hint;
mod history;
mod id;
mod player_grid;
#[cfg(test)]
mod tests;
mod write;

use std::time::Duration;

use jiff::civil::Date;

pub(crate) use assist::HelpUsed;
pub(crate) use deal::GameKind;
pub(crate) use drill::{Drill, Judgement};
pub(crate) use explore::Colour;
pub(crate) use hint::{Advice, Hint, Stage};
pub(crate) use history::{History, Move, MoveKind};
pub(crate) use id::GameId;
pub(crate) use player_grid::{Author, CellState, Entry, PlayerGrid};

use history::CellChange;

use crate::grid::{Cell, CellSet, Grid, Position};
use crate::logic::Level;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    id: GameId,
    puzzle: Puzzle,
    level: Level,
    grid: PlayerGrid,
    history: History,
    /// The day whose puzzle it is.
    pub(crate) daily: Option<Date>,
    pub(crate) drill: Option<Drill>,
    pub(crate) elapsed: Duration,
    /// Undo does not take help back: what was seen stays seen.
    pub(crate) help: HelpUsed,
    /// Whether it has been counted as a win, which happens once.
    pub(crate) won: bool,
    /// Whether a digit that a move makes possible again comes back as a note.
    pub(crate) auto_notes: bool,
}

impl Game {
    pub(crate) fn new(id: GameId, puzzle: Puzzle, level: Level) -> Self {
        Self {
            id,
            puzzle,
            level,
            grid: PlayerGrid::of_givens(&puzzle.givens()),
            history: History::default(),
            daily: None,
            drill: None,
            elapsed: Duration::ZERO,
            help: HelpUsed::default(),
            won: false,
            auto_notes: false,
        }
    }

    pub(crate) fn id(&self) -> GameId {
        self.id
    }

    pub(crate) fn level(&self) -> Level {
        self.level
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn grid(&self) -> &PlayerGrid {
        &self.grid
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn digits(&self) -> Grid {
        self.grid.digits()
    }

    pub(crate) fn position(&self) -> Position {
        Position::in_progress(self.puzzle.givens(), self.digits(), self.grid.notes())
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.digits() == self.puzzle.solution()
    }

    /// A board that the solver filled is not a win, and neither is the rest of a practice position.
    pub(crate) fn is_newly_won(&self) -> bool {
        let by_solver = self.history.made().last().is_none_or(|last| last.kind == MoveKind::Solve);
        !self.won && !by_solver && self.drill.is_none() && self.is_solved()
    }

    /// Whether there is nothing left to come back for.
    pub(crate) fn is_over(&self) -> bool {
        self.is_solved() || self.drill.is_some_and(|drill| drill.passed)
    }

    /// How many cells the player has filled, and how many there were to fill.
    pub(crate) fn progress(&self) -> (usize, usize) {
        let to_fill = (!self.puzzle.givens().filled()).len();
        (to_fill - self.grid.empty_cells().len(), to_fill)
    }

    /// The cells whose digit is not the solution's.
    pub(crate) fn wrong_cells(&self) -> CellSet {
        self.digits().departures_from(&self.puzzle.solution())
    }

    pub(crate) fn undo(&mut self) -> Option<&Move> {
        // A practice position is where the game begins, not a move of the player's.
        let at_start = self.drill.is_some() && self.history.made().last()?.kind == MoveKind::Setup;
        if at_start { None } else { self.history.undo(&mut self.grid) }
    }

    pub(crate) fn redo(&mut self) -> Option<&Move> {
        self.history.redo(&mut self.grid)
    }

    /// Makes a saved move again, and tells whether it was possible. A given can take only a colour.
    pub(crate) fn replay(&mut self, kind: MoveKind, squares: Vec<(Cell, CellState)>) -> bool {
        let mut changes = Vec::with_capacity(squares.len());
        for (cell, mut after) in squares {
            let before = self.grid[cell];
            if before.is_given() {
                after.entry = before.entry.filter(|_| after.digit() == before.digit());
            }
            let disproves_answer = after.ruled_out.contains(self.puzzle.answer(cell).digit);
            if disproves_answer || before.is_given() != after.is_given() {
                return false;
            }
            self.grid[cell] = after;
            changes.push(CellChange { cell, before, after });
        }
        self.history.push(Move { kind, changes });
        true
    }

    /// The grid that a restart goes back to.
    fn starting_grid(&self) -> PlayerGrid {
        let mut grid = PlayerGrid::of_givens(&self.puzzle.givens());
        let dealt = self
            .history
            .made()
            .first()
            .filter(|first| self.drill.is_some() && first.kind == MoveKind::Setup);
        dealt.into_iter().for_each(|setup| setup.apply(&mut grid));
        grid
    }

    /// Makes one move of whatever `edit` does, and tells whether that was anything.
    fn commit(&mut self, kind: MoveKind, edit: impl FnOnce(&mut PlayerGrid)) -> bool {
        let before = self.grid;
        edit(&mut self.grid);
        if self.auto_notes
            && matches!(kind, MoveKind::Digit | MoveKind::Erase | MoveKind::Reveal | MoveKind::Hint)
        {
            for freed in (self.grid.candidates() - before.candidates()).iter() {
                self.grid[freed.cell].notes.insert(freed.digit);
            }
        }
        self.grid.drop_orphaned_colours();
        let changed = self.grid != before;
        if changed {
            self.history.push(Move::between(kind, &before, &self.grid));
        }
        changed
    }
}
