//! The moves that a player makes unaided. Each tells whether it changed anything.

use super::{Author, Game, MoveKind};
use crate::grid::{Candidate, CellSet, Digit, DigitSet};

impl Game {
    pub(crate) fn place(&mut self, candidate: Candidate) -> bool {
        let square = self.grid[candidate.cell];
        !square.is_given()
            && square.digit() != Some(candidate.digit)
            && self.commit(MoveKind::Digit, |grid| grid.write(candidate, Author::Player))
    }

    /// Notes the digit in the empty cells among these, or rubs it out if they all have it.
    pub(crate) fn toggle_note(&mut self, cells: CellSet, digit: Digit) -> bool {
        let cells = cells & self.grid.empty_cells();
        let all_have_it = cells.iter().all(|cell| self.grid[cell].notes.contains(digit));
        let toggle = if all_have_it { DigitSet::remove } else { DigitSet::insert };
        self.commit(MoveKind::Note, |grid| {
            cells.iter().for_each(|cell| toggle(&mut grid[cell].notes, digit));
        })
    }

    pub(crate) fn erase(&mut self, cells: CellSet) -> bool {
        let cells = cells - self.puzzle.givens().filled();
        self.commit(MoveKind::Erase, |grid| {
            for cell in cells {
                grid[cell].entry = None;
                grid[cell].notes = DigitSet::EMPTY;
            }
        })
    }

    /// Gives these cells all of their candidates as notes.
    pub(crate) fn fill_notes(&mut self, cells: CellSet) -> bool {
        self.commit(MoveKind::FillNotes, |grid| grid.note_candidates(cells))
    }

    /// The cells whose notes are something other than all of their candidates.
    pub(crate) fn hand_noted_cells(&self) -> CellSet {
        let (notes, candidates) = (self.grid.notes(), self.grid.candidates());
        ((notes - candidates) | (candidates - notes)).cells() & notes.cells()
    }

    pub(crate) fn restart(&mut self) -> bool {
        let mut start = self.starting_grid();
        if self.auto_notes {
            start.note_candidates(CellSet::ALL);
        }
        self.commit(MoveKind::Restart, |grid| *grid = start)
    }
}
