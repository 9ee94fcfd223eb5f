use std::ops::{Index, IndexMut};

use super::Colour;
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, Notes, Position};

/// Who put a digit there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Author {
    Given,
    Player,
    /// A hint, a reveal or the solve key.
    Helper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) digit: Digit,
    pub(crate) author: Author,
}

/// All that is written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellState {
    pub(crate) entry: Option<Entry>,
    pub(crate) notes: DigitSet,
    /// Candidates that a hint has disproved. Unlike notes, these can be trusted.
    pub(crate) ruled_out: DigitSet,
    pub(crate) colour: Option<Colour>,
    pub(crate) note_colours: [Option<Colour>; Digit::COUNT],
}

impl CellState {
    pub(crate) fn digit(&self) -> Option<Digit> {
        self.entry.map(|entry| entry.digit)
    }

    pub(crate) fn is_given(&self) -> bool {
        self.entry.is_some_and(|entry| entry.author == Author::Given)
    }
}

/// The 81 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayerGrid([CellState; Cell::COUNT]);

impl PlayerGrid {
    pub(crate) fn of_givens(givens: &Grid) -> Self {
        let mut grid = Self([CellState::default(); Cell::COUNT]);
        for Candidate { cell, digit } in givens.entries() {
            grid[cell].entry = Some(Entry { digit, author: Author::Given });
        }
        grid
    }

    pub(crate) fn of_position(position: &Position) -> Self {
        let (mut grid, digits, notes) =
            (Self::of_givens(&position.givens()), position.digits(), position.notes());
        for cell in !position.givens().filled() {
            grid[cell].entry = digits[cell].map(|digit| Entry { digit, author: Author::Player });
            grid[cell].notes = notes.digits_at(cell);
        }
        grid
    }

    pub(crate) fn digits(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].digit())
    }

    pub(crate) fn empty_cells(&self) -> CellSet {
        !self.digits().filled()
    }

    pub(crate) fn notes(&self) -> Notes {
        self.gather(|square| square.notes)
    }

    pub(crate) fn has_colours(&self) -> bool {
        self.0
            .iter()
            .any(|square| square.colour.is_some() || square.note_colours != [None; Digit::COUNT])
    }

    /// What the rules allow, less what hints have disproved.
    pub(crate) fn candidates(&self) -> CandidateSet {
        self.digits().candidates() - self.gather(|square| square.ruled_out)
    }

    fn gather(&self, digits: impl Fn(&CellState) -> DigitSet) -> CandidateSet {
        let of_cell = |cell| digits(&self[cell]).iter().map(move |digit| Candidate { cell, digit });
        Cell::all().flat_map(of_cell).collect()
    }

    /// Writes a digit, and rubs it out of the notes of the cell's peers.
    pub(super) fn write(&mut self, Candidate { cell, digit }: Candidate, author: Author) {
        self[cell].entry = Some(Entry { digit, author });
        self[cell].notes = DigitSet::EMPTY;
        cell.peers().iter().for_each(|peer| self[peer].notes.remove(digit));
    }

    /// Takes these digits out, and gives them back to the notes of peers that can now hold them.
    pub(super) fn rub_out(&mut self, digits: &Grid) {
        digits.entries().for_each(|entry| self[entry.cell].entry = None);
        let (candidates, noted) = (self.candidates(), self.notes().cells());
        for Candidate { cell, digit } in digits.entries() {
            for peer in cell.peers() & noted & candidates[digit] {
                self[peer].notes.insert(digit);
            }
        }
    }

    /// A note's colour goes with the note.
    pub(super) fn drop_orphaned_colours(&mut self) {
        for square in &mut self.0 {
            (!square.notes).iter().for_each(|digit| square.note_colours[digit.index()] = None);
        }
    }

    /// Gives these cells all of their candidates as notes.
    pub(super) fn note_candidates(&mut self, cells: CellSet) {
        let candidates = self.candidates();
        cells.iter().for_each(|cell| self[cell].notes = candidates.digits_at(cell));
    }
}

impl Index<Cell> for PlayerGrid {
    type Output = CellState;

    fn index(&self, cell: Cell) -> &CellState {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for PlayerGrid {
    fn index_mut(&mut self, cell: Cell) -> &mut CellState {
        &mut self.0[cell.index()]
    }
}
