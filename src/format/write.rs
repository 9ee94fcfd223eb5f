//! Positions to text.

use crate::grid::{Cell, Digit, Grid, Position};

/// A way to write a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// The givens as 81 characters, with `.` for a blank
    Line,
    /// A drawn grid
    Grid,
    /// HoDoKu's position line, with `+4` for a digit that the player placed
    Hodoku,
}

impl Format {
    /// Appends the position, ending with a line break.
    pub(crate) fn write(self, position: &Position, out: &mut Vec<u8>) {
        match self {
            Self::Line => {
                out.extend(position.givens().to_line());
                out.push(b'\n');
            }
            Self::Hodoku => out.extend(super::hodoku::write(position).bytes().chain([b'\n'])),
            Self::Grid => out.extend(drawn(&position.givens()).bytes()),
        }
    }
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
    text + "\n"
}
