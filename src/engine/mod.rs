//! Sudoku itself: grids, solving, human techniques, making puzzles, and reading and writing them.
//!
//! The engine knows nothing of terminals, disks or clocks. Each module uses only those before it in
//! this order: `grid`, `solver`, `puzzle`, `logic`, `coach`, `generate`, `format`.

pub(crate) mod coach;
pub(crate) mod format;
pub(crate) mod generate;
pub(crate) mod grid;
pub(crate) mod logic;
pub(crate) mod puzzle;
pub(crate) mod solver;
#[cfg(test)]
pub(crate) mod testing;
