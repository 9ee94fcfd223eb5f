//! Printing the puzzle in play to a PDF in the working folder.

use std::path::PathBuf;

use super::error::FileError;
use crate::engine::logic::Level;
use crate::engine::puzzle::Puzzle;
use crate::print::{self, Design, Paper, PerPage, Title};

/// Writes the puzzle on one A4 page, as the first `sudoku-N.pdf` that does not exist, and returns
/// that path.
pub(super) fn print_here(puzzle: Puzzle, level: Level) -> Result<PathBuf, FileError> {
    let design = Design {
        title: Title::default(),
        paper: Paper::A4,
        per_page: PerPage::One,
        has_solutions: false,
    };
    let mut names = (1..).map(|number| PathBuf::from(format!("sudoku-{number}.pdf")));
    let path = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    print::save(&print::book(&[(puzzle, level)], &design), &path)
        .map_err(|error| FileError::new(&path, error))?;
    Ok(path)
}
