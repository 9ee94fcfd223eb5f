//! Where the cursor goes.

use crate::grid::Cell;
use crate::keys::Direction;

/// The next cell, wrapping at the edges.
pub(crate) fn neighbour(cell: Cell, direction: Direction) -> Cell {
    let (down, right) = match direction {
        Direction::Up => (8, 0),
        Direction::Down => (1, 0),
        Direction::Left => (0, 8),
        Direction::Right => (0, 1),
    };
    Cell::at((cell.row() + down) % 9, (cell.column() + right) % 9)
}
