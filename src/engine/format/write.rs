//! Writes a position in each of the output formats.

use super::{forum, hodoku, json, link, sudoku_coach, sudokuwiki};
use crate::engine::grid::{Cell, Digit, Grid, Position};

/// A way to write a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "game", derive(clap::ValueEnum))]
pub(crate) enum Format {
    /// The givens as 81 characters, with `.` for a blank
    Line,
    /// A drawn grid, followed by any progress on it
    Grid,
    /// Nine rows of nine, with sections for any progress
    Sdk,
    /// An object on a line, with 9x9 arrays
    Json,
    /// HoDoKu's position line, with `+4` for a digit that the player placed
    Hodoku,
    /// A drawn grid of candidates, for asking on a forum
    Forum,
    /// A link to SudokuPad
    Sudokupad,
    /// A link to SudokuWiki's solver
    Sudokuwiki,
    /// A code to import at sudoku.coach
    SudokuCoach,
}

impl Format {
    /// Appends the position, ending with a line break.
    pub(crate) fn write(self, position: &Position, out: &mut Vec<u8>) {
        match self {
            Self::Line => out.extend(position.givens().to_line()),
            Self::Grid => out.extend(sections(position, "", drawn).bytes()),
            Self::Sdk => out.extend(sections(position, "[Puzzle]\n", bare).bytes()),
            Self::Json => out.extend(json::write(position).bytes()),
            Self::Hodoku => out.extend(hodoku::write(position).bytes()),
            Self::Forum => out.extend(forum::write(position).bytes()),
            Self::Sudokupad => out.extend(link::write_sudokupad(position).bytes()),
            Self::Sudokuwiki => out.extend(sudokuwiki::write(position).bytes()),
            Self::SudokuCoach => out.extend(sudoku_coach::write(position).bytes()),
        }
        out.push(b'\n');
    }

    pub(crate) fn text(self, position: &Position) -> String {
        let mut bytes = Vec::new();
        self.write(position, &mut bytes);
        String::from_utf8_lossy(bytes.trim_ascii_end()).into_owned()
    }
}

/// Draws the givens alone or, if there is progress, the sections of an `.sdk` file.
fn sections(position: &Position, heading: &str, draw: fn(&Grid) -> String) -> String {
    let (givens, digits, notes) = (position.givens(), position.digits(), position.notes());
    if *position == givens.into() {
        return draw(&givens);
    }
    let mut text = format!("{heading}{}[State]\n{}", draw(&givens), draw(&digits));
    if !notes.is_empty() {
        text += "[PencilMarks]\n";
        for cell in Cell::all() {
            text += &format!(
                "{}{}",
                notes.digits_at(cell),
                if cell.column() == 8 { '\n' } else { ',' }
            );
        }
    }
    text
}

fn bare(grid: &Grid) -> String {
    grid.to_line()
        .chunks(9)
        .flat_map(|row| row.iter().map(|&byte| char::from(byte)).chain(['\n']))
        .collect()
}

fn drawn(grid: &Grid) -> String {
    const RULE: &str = "+-------+-------+-------+\n";
    let mut text = String::from(RULE);
    for cell in Cell::all() {
        text += if cell.column() % 3 == 0 { "| " } else { "" };
        text.extend([grid[cell].map_or('.', Digit::to_char), ' ']);
        text += if cell.column() == 8 { "|\n" } else { "" };
        text += if cell.index() % 27 == 26 { RULE } else { "" };
    }
    text
}
