//! The grid as the player has written on it: digits, notes and colours.

use std::ops::{Index, IndexMut};

use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, Notes, Position};
use crate::logic::{Board, Step};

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

/// One of the player's four colours, named for the shape that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Circle,
    Triangle,
    Square,
    Diamond,
}

impl Colour {
    const ALL: [Self; 4] = [Self::Circle, Self::Triangle, Self::Square, Self::Diamond];

    pub(crate) fn numbered(number: Digit) -> Option<Self> {
        Self::ALL.get(number.index()).copied()
    }

    pub(crate) fn number(self) -> Digit {
        Digit::from_index(self as usize)
    }

    /// Pressing again and again goes through the colours, and then back to none.
    fn after(current: Option<Self>) -> Option<Self> {
        Self::ALL.get(current.map_or(0, |colour| colour as usize + 1)).copied()
    }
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
        let mut grid = Self::of_givens(&position.givens());
        let digits = position.digits();
        let notes = position.notes();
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
        self.gather(|state| state.notes)
    }

    pub(crate) fn has_colours(&self) -> bool {
        let is_coloured = |state: &CellState| {
            state.colour.is_some() || state.note_colours.iter().any(Option::is_some)
        };
        self.0.iter().any(is_coloured)
    }

    /// What the rules allow, less what hints have disproved.
    pub(crate) fn candidates(&self) -> CandidateSet {
        self.digits().candidates() - self.gather(|state| state.ruled_out)
    }

    /// The digits and [`Self::candidates`], for the techniques to work on.
    pub(super) fn board(&self) -> Board {
        let givens = Grid::from_fn(|cell| self[cell].digit().filter(|_| self[cell].is_given()));
        Board::new(&Position::in_progress(givens, self.digits(), self.candidates()))
    }

    /// The cells whose notes are something other than all of their candidates.
    pub(super) fn own_notes(&self) -> CellSet {
        let notes = self.notes();
        let candidates = self.candidates();
        ((notes - candidates) | (candidates - notes)).cells() & notes.cells()
    }

    fn gather(&self, digits: impl Fn(&CellState) -> DigitSet) -> CandidateSet {
        let mut gathered = CandidateSet::EMPTY;
        for cell in Cell::all() {
            for digit in digits(&self[cell]) {
                gathered.insert(Candidate { cell, digit });
            }
        }
        gathered
    }

    /// Writes a digit, and takes it out of the notes of the cell's peers.
    pub(super) fn write(&mut self, Candidate { cell, digit }: Candidate, author: Author) {
        self[cell].entry = Some(Entry { digit, author });
        self[cell].notes = DigitSet::EMPTY;
        for peer in cell.peers() {
            self[peer].notes.remove(digit);
        }
    }

    pub(super) fn toggle_note(&mut self, cells: CellSet, digit: Digit) {
        let all_have_it = cells.iter().all(|cell| self[cell].notes.contains(digit));
        for cell in cells {
            if all_have_it {
                self[cell].notes.remove(digit);
            } else {
                self[cell].notes.insert(digit);
            }
        }
    }

    /// Clears the digits and notes of these cells, except for givens.
    pub(super) fn erase(&mut self, cells: CellSet) {
        for cell in cells {
            if !self[cell].is_given() {
                self[cell].entry = None;
                self[cell].notes = DigitSet::EMPTY;
            }
        }
    }

    /// Takes these cells' digits out, and gives them back to the notes of peers that can now hold them.
    pub(super) fn remove_digits(&mut self, cells: CellSet) {
        let removed = self.digits().restricted_to(cells);
        self.erase(cells);
        let candidates = self.candidates();
        let noted = self.notes().cells();
        for Candidate { cell, digit } in removed.entries() {
            for peer in cell.peers() & noted & candidates[digit] {
                self[peer].notes.insert(digit);
            }
        }
    }

    /// Gives these cells all of their candidates as notes.
    pub(super) fn fill_notes(&mut self, cells: CellSet) {
        let candidates = self.candidates();
        for cell in cells {
            self[cell].notes = candidates.digits_at(cell);
        }
    }

    /// Notes the candidates that have come back since `before`.
    pub(super) fn note_freed_candidates(&mut self, before: &Self) {
        for freed in (self.candidates() - before.candidates()).iter() {
            self[freed.cell].notes.insert(freed.digit);
        }
    }

    pub(super) fn rule_out(&mut self, disproved: CandidateSet) {
        for Candidate { cell, digit } in disproved.iter() {
            self[cell].ruled_out.insert(digit);
            self[cell].notes.remove(digit);
        }
    }

    pub(super) fn take_step(&mut self, step: &Step) {
        if let Some(placement) = step.placement() {
            self.write(placement, Author::Helper);
        }
        self.rule_out(step.victims());
    }

    /// Gives these cells the colour after that of the first.
    pub(super) fn colour_cells(&mut self, cells: CellSet) {
        let next = Colour::after(cells.first().and_then(|cell| self[cell].colour));
        for cell in cells {
            self[cell].colour = next;
        }
    }

    /// The same for one candidate, which is noted if it was not.
    pub(super) fn colour_notes(&mut self, cells: CellSet, digit: Digit) {
        let current = cells.first().and_then(|cell| self[cell].note_colours[digit.index()]);
        for cell in cells {
            self[cell].notes.insert(digit);
            self[cell].note_colours[digit.index()] = Colour::after(current);
        }
    }

    pub(super) fn clear_colours(&mut self) {
        for state in &mut self.0 {
            state.colour = None;
            state.note_colours = [None; Digit::COUNT];
        }
    }

    /// A note's colour goes with the note.
    pub(super) fn drop_orphaned_colours(&mut self) {
        for state in &mut self.0 {
            for digit in !state.notes {
                state.note_colours[digit.index()] = None;
            }
        }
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
