//! The finders, a file to a family. Each file holds the search, the evidence and the words.

pub(super) mod search;
pub(super) mod single;

/// What every family uses.
mod prelude {
    pub(super) use crate::grid::{
        Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet,
    };
    pub(super) use crate::logic::finds::Finds;
    pub(super) use crate::logic::step::Pattern;
    pub(super) use crate::logic::words::{self, and, cannot_be, or};
    pub(super) use crate::logic::{Board, Diagram, Explanation, Rating, Step};
}
