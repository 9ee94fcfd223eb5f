//! The requirements that forcing chains reason about: a cell needs a digit, and a house needs a
//! place for each digit.
//!
//! A need with one way left forces that candidate. A need with none left is a contradiction.

use super::prelude::*;

/// A set of candidates of which one must be true: those of a cell, or those of a digit in a house.
#[derive(Clone, Copy, Debug)]
pub(super) enum Need {
    Cell(Cell),
    House(House, Digit),
}

impl Need {
    /// Returns every candidate that could meet the need, whether or not it is on a board.
    pub(super) fn scope(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::product(CellSet::of(cell), DigitSet::ALL),
            Self::House(house, digit) => CandidateSet::of_digit(digit, house.cells()),
        }
    }

    /// Returns the candidates on `board` that could meet the need.
    pub(super) fn ways(self, board: &Board) -> impl Iterator<Item = Candidate> + use<> {
        let (cells, digits) = match self {
            Self::Cell(cell) => (CellSet::of(cell), board.options(cell)),
            Self::House(house, digit) => (board.places_in(house, digit), DigitSet::of(digit)),
        };
        cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Candidate { cell, digit }))
    }
}
