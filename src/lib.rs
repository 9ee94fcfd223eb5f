//! The engine of ninefold, a Sudoku game for the terminal: reading, solving, generating, rating and
//! explaining classic 9×9 puzzles.
//!
//! | to | use |
//! |---|---|
//! | read puzzles from text | [`parse`], or [`str::parse`] into a [`Grid`] |
//! | solve | [`solve`], [`solve_all`], [`count_solutions`], [`Puzzle::new`] |
//! | make a puzzle | [`Recipe::generate`] |
//! | rate, explain or hint | [`Coach`] |
//!
//! ```
//! use ninefold::{Coach, Recipe, Technique};
//!
//! let mut recipe = Recipe::default();
//! recipe.technique = Some(Technique::XWing);
//! let puzzle = recipe.generate(1)?;
//!
//! let coach = Coach::new(&puzzle.givens().into())?;
//! assert_eq!(coach.rate().rating.to_string(), "3.2");
//! let x_wing = coach.steps().find(|step| step.technique() == Technique::XWing).unwrap();
//! for gone in x_wing.removals() {
//!     assert_ne!(puzzle.solution()[gone.cell], Some(gone.digit));
//! }
//! println!("{}", x_wing.text());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The terminal game is the default feature, `game`. With `default-features = false` the crate is the
//! engine alone.

// The engine has parts that only the game uses.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

mod coach;
mod format;
mod generate;
mod grid;
mod logic;
mod puzzle;
mod solver;
#[cfg(test)]
mod testing;

#[cfg(any(feature = "game", test))]
mod school;

#[cfg(feature = "game")]
mod app;
#[cfg(feature = "game")]
mod cli;
#[cfg(feature = "game")]
mod course;
#[cfg(feature = "game")]
mod date;
#[cfg(feature = "game")]
mod diagnosis;
#[cfg(feature = "game")]
mod draft;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "game")]
mod keys;
#[cfg(feature = "game")]
mod plain;
#[cfg(feature = "game")]
mod print;
#[cfg(feature = "game")]
mod records;
#[cfg(feature = "game")]
mod review;
#[cfg(feature = "game")]
mod settings;
#[cfg(feature = "game")]
mod store;
#[cfg(feature = "game")]
mod term;
#[cfg(feature = "game")]
mod text;
#[cfg(feature = "game")]
mod ui;

#[cfg(feature = "game")]
#[doc(hidden)]
pub use cli::run;
pub use coach::{Coach, Difficulty};
pub use format::{ReadError, parse};
pub use generate::{Recipe, RecipeError, Symmetry};
pub use grid::{Candidate, Cell, Digit, Grid, ParseGridError, Position};
pub use logic::{Level, Rating, Step, Technique, UnknownName};
pub use puzzle::{Puzzle, PuzzleError};
pub use solver::{Verdict, count_solutions, solve, solve_all};
