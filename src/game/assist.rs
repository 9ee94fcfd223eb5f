//! The moves that consult the solution or the solver.

use super::{Author, Game, MoveKind};
use crate::grid::{Cell, CellSet};
use crate::logic::Technique;
use crate::solver;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HelpUsed {
    pub(crate) hints: usize,
    pub(crate) reveals: usize,
    /// Looks at which digits are wrong.
    pub(crate) checks: usize,
    pub(crate) solved: bool,
    /// Each step that a hint has shown, and the cell that the hint led to.
    pub(crate) taught: Vec<(Technique, Cell)>,
}

impl HelpUsed {
    /// How often help was taken.
    pub(crate) fn count(&self) -> usize {
        [self.hints, self.reveals, self.checks, self.solved.into()]
            .into_iter()
            .fold(0, usize::saturating_add)
    }
}

impl Game {
    pub(crate) fn reveal(&mut self, cell: Cell) -> bool {
        let answer = self.puzzle.answer(cell);
        if self.grid[cell].is_given() {
            return false;
        }
        // Learning that a digit was right already is help too.
        if self.grid[cell].digit() == Some(answer.digit) {
            self.help.checks += 1;
            return false;
        }
        self.help.reveals += 1;
        self.commit(MoveKind::Reveal, |grid| grid.write(answer, Author::Helper))
    }

    /// Runs the backtracker on a copy of the digits as they stand, and fills in what it finds. If it
    /// finds nothing, the grid is unchanged and the wrong cells come back.
    pub(crate) fn solve(&mut self) -> Result<(), CellSet> {
        if self.solve_keeping(CellSet::ALL) { Ok(()) } else { Err(self.check()) }
    }

    pub(crate) fn solve_over_mistakes(&mut self) {
        self.solve_keeping(!self.wrong_cells());
    }

    fn solve_keeping(&mut self, cells: CellSet) -> bool {
        let kept = self.digits().restricted_to(cells);
        let Some(solution) = solver::any_solution(&kept) else { return false };
        let found = solution.restricted_to(!kept.filled());
        self.help.solved |= self.commit(MoveKind::Solve, |grid| {
            found.entries().for_each(|entry| grid.write(entry, Author::Helper));
        });
        true
    }

    pub(crate) fn check(&mut self) -> CellSet {
        self.help.checks += 1;
        self.wrong_cells()
    }

    /// Goes back, as one move, to the last time when no digit was wrong. Gives the number of moves
    /// that this passes over.
    pub(crate) fn rewind_to_before_mistake(&mut self) -> usize {
        self.help.checks += 1;
        let (solution, mut earlier) = (self.puzzle.solution(), self.grid);
        let mut passed = 0;
        for made in self.history.made().iter().rev() {
            if earlier.digits().departures_from(&solution).is_empty() {
                break;
            }
            made.revert(&mut earlier);
            passed += 1;
        }
        self.commit(MoveKind::Rewind, |grid| *grid = earlier);
        passed
    }
}
