//! The basic types of Sudoku, on which the rest of the engine is built.
//!
//! A *house* is a row, a column or a box, and a *line* is a row or a column. Two cells are *peers*,
//! and *see* each other, when they share a house. A *given* is a digit printed in the puzzle. A
//! *candidate* is a digit that an empty cell might still take.
//!
//! `Digit`, `Cell` and `House` are small indices, each with a set type that `bit_set` defines. A
//! `Candidate` pairs a cell with a digit. A `Grid` holds the digits of all 81 cells, and `conflict`
//! checks it against the rules. A `Position` is a grid of givens with a player's digits and notes.

pub(super) mod bit_set;
mod candidate;
mod cell;
mod conflict;
mod digit;
#[expect(clippy::module_inception, reason = "each file here is named for its type")]
mod grid;
mod house;
mod position;

pub use candidate::Candidate;
pub(crate) use candidate::CandidateSet;
pub use cell::Cell;
pub(crate) use cell::CellSet;

pub(crate) use conflict::DeadEnd;
pub use digit::Digit;
pub(crate) use digit::DigitSet;
pub use grid::{Grid, ParseGridError};
pub(crate) use house::{House, HouseKind, HouseSet};
pub(crate) use position::Notes;
pub use position::Position;
