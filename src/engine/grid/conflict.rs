//! Checks a grid against the rules: for a digit that is repeated in a house, and for a cell or
//! digit that has no option left.

use std::fmt;

use super::{CandidateSet, Cell, CellSet, Digit, Grid, House, HouseKind};

/// A digit that stands more than once in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Conflict {
    pub(crate) house: House,
    pub(crate) digit: Digit,
    pub(crate) cells: CellSet,
}

/// A cell with no candidate left, or a digit with no place left in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeadEnd {
    Cell(Cell),
    House(House, Digit),
}

impl DeadEnd {
    /// Returns the cell that has no candidate, or the cells of the house that has no place for the
    /// digit.
    pub(crate) fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::of(cell),
            Self::House(house, _) => house.cells(),
        }
    }
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(f, "no digit fits in {cell}"),
            Self::House(house, digit) => write!(f, "{digit} has no place in {house}"),
        }
    }
}

impl Grid {
    /// Returns the first dead end, given the `candidates` of the empty cells. A cell with no
    /// candidate is reported before a digit with no place.
    pub(crate) fn dead_end(&self, candidates: &CandidateSet) -> Option<DeadEnd> {
        if let Some(cell) = (!self.filled() - candidates.cells()).first() {
            return Some(DeadEnd::Cell(cell));
        }
        Digit::all().find_map(|digit| {
            let places = candidates[digit] | self.cells_with(digit);
            let house = House::all().find(|house| !house.cells().intersects(places))?;
            Some(DeadEnd::House(house, digit))
        })
    }

    /// Returns every digit that is repeated in a house. Cells that clash both in a line and in
    /// their box are reported once, for the line.
    pub(crate) fn conflicts(&self) -> Vec<Conflict> {
        let entries: CandidateSet = self.entries().collect();
        let mut conflicts = Vec::new();
        for digit in Digit::all() {
            for house in House::all() {
                let cells = entries[digit] & house.cells();
                let told_by_line =
                    || house.kind() == HouseKind::Box && cells.shared_houses().len() > 1;
                if cells.len() > 1 && !told_by_line() {
                    conflicts.push(Conflict { house, digit, cells });
                }
            }
        }
        conflicts
    }

    pub(crate) fn clashing_cells(&self) -> CellSet {
        self.conflicts().iter().flat_map(|conflict| conflict.cells).collect()
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const COUNTS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
        let cells: Vec<String> = self.cells.iter().map(|cell| cell.to_string()).collect();
        let count = COUNTS[cells.len() - 2];
        write!(f, "{count} {}s in {} ({})", self.digit, self.house, cells.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::grid::{Cell, Digit};
    use crate::engine::testing::classic;

    /// Describes the conflicts in the classic puzzle after one digit is written into it.
    fn conflicts_after(row: usize, column: usize, digit: u8) -> Vec<String> {
        let mut grid = classic();
        grid[Cell::at(row, column)] = Digit::new(digit);
        grid.conflicts().iter().map(ToString::to_string).collect()
    }

    #[test]
    fn a_repeat_in_a_row_column_or_box_is_a_conflict() {
        assert!(conflicts_after(0, 2, 4).is_empty());
        assert_eq!(conflicts_after(0, 2, 7), ["two 7s in row 1 (r1c3, r1c5)"]);
        assert_eq!(conflicts_after(2, 0, 4), ["two 4s in column 1 (r3c1, r5c1)"]);
        assert_eq!(conflicts_after(0, 2, 6), ["two 6s in box 1 (r1c3, r2c1)"]);
    }

    #[test]
    fn a_clash_in_both_a_line_and_a_box_is_reported_once_and_separate_clashes_each() {
        assert_eq!(conflicts_after(0, 2, 5), ["two 5s in row 1 (r1c1, r1c3)"]);
        assert_eq!(conflicts_after(2, 0, 8).len(), 2);
    }
}
