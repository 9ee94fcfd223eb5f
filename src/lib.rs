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

mod app;
mod cli;
mod coach;
mod diagnosis;
mod draft;
mod format;
mod game;
mod generate;
mod grid;
mod keys;
mod logic;
mod puzzle;
mod records;
mod school;
mod settings;
mod solver;
mod store;
mod term;
#[cfg(test)]
mod testing;
mod text;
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
