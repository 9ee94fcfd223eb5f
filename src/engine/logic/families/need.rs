//! What a forcing chain rests on, and ends by breaking.

use super::prelude::*;

/// Something that must have a true candidate.
#[derive(Clone, Copy, Debug)]
pub(super) enum Need {
    Cell(Cell),
    House(House, Digit),
}

impl Need {
    pub(super) fn scope(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::product(CellSet::of(cell), DigitSet::ALL),
            Self::House(house, digit) => CandidateSet::of_digit(digit, house.cells()),
        }
    }

    /// Its candidates on this board.
    pub(super) fn ways(self, board: &Board) -> impl Iterator<Item = Candidate> + use<> {
        let (cells, digits) = match self {
            Self::Cell(cell) => (CellSet::of(cell), board.options(cell)),
            Self::House(house, digit) => (board.places_in(house, digit), DigitSet::of(digit)),
        };
        cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Candidate { cell, digit }))
    }
}
