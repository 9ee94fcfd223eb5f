//! The engine of ninefold, a Sudoku game for the terminal.

mod grid;
mod puzzle;
mod solver;
#[cfg(test)]
mod testing;

pub use grid::{Candidate, Cell, Digit, Grid, ParseGridError, Position};
pub use puzzle::{Puzzle, PuzzleError};
pub use solver::{Verdict, count_solutions, solve};
