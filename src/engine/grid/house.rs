//! The 27 houses (boxes, rows and columns), sets of them, and the cells that each holds.

use std::fmt;
use std::sync::LazyLock;

use super::bit_set::bit_set;
use super::{Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Box,
    Row,
    Column,
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Box => "box",
            Self::Row => "row",
            Self::Column => "column",
        })
    }
}

/// A box, row or column. Boxes sort first, because people find things there most easily.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct House(u8);

impl House {
    pub(crate) const COUNT: usize = 27;

    /// Returns the house of a kind with this `number`, which counts from 0 in reading order.
    pub(crate) const fn new(kind: HouseKind, number: usize) -> Self {
        Self::from_index(9 * kind as usize + number)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// Returns the house of this kind that holds the cell.
    pub(crate) const fn around(cell: Cell, kind: HouseKind) -> Self {
        let number = match kind {
            HouseKind::Box => cell.box_index(),
            HouseKind::Row => cell.row(),
            HouseKind::Column => cell.column(),
        };
        Self::new(kind, number)
    }

    pub(crate) const fn kind(self) -> HouseKind {
        [HouseKind::Box, HouseKind::Row, HouseKind::Column][self.index() / 9]
    }

    /// Returns the house's number among those of its kind, counted from 1 as players do.
    pub(crate) const fn number(self) -> usize {
        self.index() % 9 + 1
    }

    pub(crate) fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// Iterates over the groups of three cells that this house shares with another. A box has six
    /// such groups, and a row or column has three.
    pub(crate) fn crossings(self) -> impl Iterator<Item = CellSet> {
        CROSSINGS[self.index()].iter().copied()
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }
}

impl Cell {
    /// Returns the cell's box, row and column, in that order.
    pub(crate) const fn houses(self) -> [House; 3] {
        [
            House::around(self, HouseKind::Box),
            House::around(self, HouseKind::Row),
            House::around(self, HouseKind::Column),
        ]
    }
}

/// The cells of each house, by the house's index.
static CELLS: [CellSet; House::COUNT] = {
    let mut table = [CellSet::EMPTY; House::COUNT];
    let mut index = 0;
    while index < 3 * Cell::COUNT {
        let cell = Cell::from_index(index / 3);
        table[cell.houses()[index % 3].index()].insert(cell);
        index += 1;
    }
    table
};

/// The groups of three cells that each house shares with another, by the house's index.
static CROSSINGS: LazyLock<Vec<Vec<CellSet>>> = LazyLock::new(|| {
    let shared = |house: House| House::all().map(move |other| house.cells() & other.cells());
    House::all().map(|house| shared(house).filter(|cells| cells.len() == 3).collect()).collect()
});

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.number())
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// A set of houses.
    HouseSet of House in u32
}

impl HouseSet {
    pub(crate) fn cells(self) -> CellSet {
        self.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
    }
}

impl CellSet {
    /// Returns the houses that hold all of these cells. An empty set of cells has none.
    pub(crate) fn shared_houses(self) -> HouseSet {
        let mut shared = HouseSet::EMPTY;
        if let Some(first) = self.first() {
            first
                .houses()
                .into_iter()
                .filter(|house| self.is_subset(house.cells()))
                .for_each(|house| shared.insert(house));
        }
        shared
    }
}
