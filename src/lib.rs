//! The engine of ninefold, a Sudoku game for the terminal.

mod app;
mod cli;
mod coach;
mod diagnosis;
mod format;
mod game;
mod generate;
mod grid;
mod keys;
mod logic;
mod puzzle;
mod school;
mod solver;
mod store;
mod term;
#[cfg(test)]
mod testing;
mod ui;

#[doc(hidden)]
pub use cli::run;
pub use coach::{Coach, Difficulty};
pub use format::{ReadError, parse};
pub use generate::{Recipe, RecipeError, Symmetry};
pub use grid::{Candidate, Cell, Digit, Grid, ParseGridError, Position};
pub use logic::{Level, Rating, Step, Technique, UnknownName};
pub use puzzle::{Puzzle, PuzzleError};
pub use solver::{Verdict, count_solutions, solve, solve_all};
