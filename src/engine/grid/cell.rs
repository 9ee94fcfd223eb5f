//! The 81 cells, sets of them, and which cells see each other.

use std::fmt;

use super::bit_set::bit_set;

/// One of the 81 cells. It displays as players name it, counting from one: `r2c5`.
///
/// ```
/// let cell = ninefold::Cell::new(1, 4).unwrap();
/// assert_eq!(cell.to_string(), "r2c5");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u8);

impl Cell {
    pub(crate) const COUNT: usize = 81;
    pub(crate) const FIRST: Self = Self(0);

    /// Returns the cell at a row and column that count from 0, or `None` if either is above 8.
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::at(row, column)) } else { None }
    }

    /// Returns the cell's row, counted from 0 at the top.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// Returns the cell's column, counted from 0 at the left.
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// Iterates over every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// Parses a cell's name, such as `r1c3`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [b'r', row, b'c', column] => {
                Self::new(row.wrapping_sub(b'1').into(), column.wrapping_sub(b'1').into())
            }
            _ => None,
        }
    }

    /// Returns the cell at a row and column that the caller knows to be from 0 to 8.
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self::from_index(9 * row + column)
    }

    /// Returns the number of the cell's box, counted from 0 in reading order.
    pub(crate) const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// Returns the twenty other cells that share a house with this one.
    pub(crate) fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Returns whether `other` is a different cell in the same row, column or box.
    pub(crate) const fn sees(self, other: Self) -> bool {
        self.0 != other.0
            && (self.row() == other.row()
                || self.column() == other.column()
                || self.box_index() == other.box_index())
    }
}

static PEERS: [CellSet; Cell::COUNT] = {
    let mut table = [CellSet::EMPTY; Cell::COUNT];
    let mut pair = 0;
    while pair < Cell::COUNT * Cell::COUNT {
        let (cell, other) = (pair / Cell::COUNT, Cell::from_index(pair % Cell::COUNT));
        if Cell::from_index(cell).sees(other) {
            table[cell].insert(other);
        }
        pair += 1;
    }
    table
};

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// A set of cells.
    CellSet of Cell in u128
}

impl CellSet {
    /// Returns the cells that see every cell of this set.
    pub(crate) fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }

    /// Returns the cells that see at least one cell of this set.
    pub(crate) fn any_peers(self) -> Self {
        self.iter().fold(Self::EMPTY, |seen, cell| seen | cell.peers())
    }

    /// Makes a set from one bit for each cell, in reading order from the lowest bit. Bits beyond
    /// the 81st are ignored.
    pub(crate) const fn from_bits(bits: u128) -> Self {
        Self(bits & Self::ALL.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_twenty_peers_that_see_it_back() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert!(cell.peers().iter().all(|peer| peer.peers().contains(cell)));
        }
    }

    #[test]
    fn the_common_peers_of_opposite_corners_are_the_other_two_corners() {
        let corners = CellSet::from_iter([Cell::at(0, 0), Cell::at(8, 8)]);
        assert_eq!(Vec::from_iter(corners.common_peers()), [Cell::at(0, 8), Cell::at(8, 0)]);
        assert_eq!(corners.only(), None);
        assert_eq!((corners - Cell::FIRST).only(), Some(Cell::at(8, 8)));
        assert_eq!((!corners).len(), 79);
    }
}
