//! Writes a drawn grid of candidates, as forums ask for it.

use crate::engine::grid::{Cell, Position};

/// Draws the digits and candidates. Notes that were added by hand are left out, because a forum's
/// readers would take them for all of a cell's candidates.
pub(super) fn write(position: &Position) -> String {
    let (digits, candidates) = (position.digits(), position.candidates());
    let text = |cell: Cell| match digits[cell] {
        Some(digit) => digit.to_string(),
        None if candidates.digits_at(cell).is_empty() => ".".to_owned(),
        None => candidates.digits_at(cell).to_string(),
    };
    let width =
        |column: usize| (0..9).map(|row| text(Cell::at(row, column)).len()).max().unwrap_or(1);
    let widths: [usize; 9] = std::array::from_fn(width);

    let mut rule = String::from("+");
    for stack in widths.chunks(3) {
        rule += &format!("{}+", "-".repeat(stack.iter().sum::<usize>() + 6));
    }
    let mut grid = format!("{rule}\n");
    for cell in Cell::all() {
        grid += if cell.column() % 3 == 0 { "| " } else { " " };
        grid += &format!("{:1$} ", text(cell), widths[cell.column()]);
        if cell.column() == 8 {
            grid += "|\n";
        }
        if cell.index() % 27 == 26 {
            grid += &format!("{rule}\n");
        }
    }
    grid
}
