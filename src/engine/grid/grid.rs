//! The digits in the 81 cells, and the one-line text form in which they are read and written.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};

/// The digit, if any, in each of the 81 cells. A grid may break the rules.
///
/// A grid parses from, and displays as, one line of 81 cells.
///
/// ```
/// use ninefold::{Cell, Digit, Grid};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let grid: Grid = line.parse()?;
/// assert_eq!(grid[Cell::new(0, 1).unwrap()], Digit::new(3));
/// assert_eq!(grid.to_string(), line);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([Option<Digit>; Cell::COUNT]);

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([None; Cell::COUNT]);

    pub(crate) fn from_fn(mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit_at(Cell::from_index(index))))
    }

    /// Reads a line of exactly 81 digits and dots, and returns `None` for any other. Batches spend
    /// their reading time here, so this is a faster special case of `from_str`.
    pub(crate) fn from_plain_line(line: &[u8]) -> Option<Self> {
        let line: &[u8; Cell::COUNT] = line.try_into().ok()?;
        // Folding without an early exit lets the compiler test many bytes at once.
        let plain =
            line.iter().fold(true, |ok, &byte| ok & (byte.is_ascii_digit() | (byte == b'.')));
        plain.then(|| Self::from_fn(|cell| Digit::new(line[cell.index()].saturating_sub(b'0'))))
    }

    /// Returns the cells in reading order as ASCII, with a dot for each empty one.
    pub(crate) fn to_line(self) -> [u8; Cell::COUNT] {
        std::array::from_fn(|index| self.0[index].map_or(b'.', |digit| b'0' + digit.get()))
    }

    /// Iterates over the filled cells with their digits, in reading order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Candidate> + '_ {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self[cell]?)))
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.entries().map(|entry| entry.cell).collect()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    pub(crate) fn cells_with(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    /// Returns the digits that no peer of the cell holds.
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        !cell.peers().iter().filter_map(|peer| self[peer]).collect::<DigitSet>()
    }

    /// Returns every digit that the rules allow in every empty cell.
    pub(crate) fn candidates(&self) -> CandidateSet {
        let mut candidates = CandidateSet::product(!self.filled(), DigitSet::ALL);
        for Candidate { cell, digit } in self.entries() {
            candidates[digit] = candidates[digit] - cell.peers();
        }
        candidates
    }

    /// Returns the cells that are filled in this grid, and are empty or different in `other`.
    pub(crate) fn departures_from(&self, other: &Self) -> CellSet {
        let departs = |entry: &Candidate| other[entry.cell] != Some(entry.digit);
        self.entries().filter(departs).map(|entry| entry.cell).collect()
    }

    /// Returns a copy that keeps only the digits in `cells`.
    pub(crate) fn restricted_to(&self, cells: CellSet) -> Self {
        Self::from_fn(|cell| self[cell].filter(|_| cells.contains(cell)))
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

/// The reason that a line of text is not a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// The line does not have 81 cells. The value is the number that it has.
    #[error("{0} cells where a puzzle has 81")]
    Length(usize),
    /// A character is neither a digit nor a blank.
    #[error("{symbol:?} at character {column} is neither a digit nor a blank")]
    Stray {
        /// The character that could not be read.
        symbol: char,
        /// The character's place in the line, counted from 1.
        column: usize,
    },
}

impl Grid {
    /// Returns whether `symbol` is one of the characters that people write for an empty cell.
    pub(crate) fn is_blank(symbol: char) -> bool {
        matches!(symbol, '.' | '0' | '_' | 'x' | 'X' | '*' | '-' | '?' | '·' | '•' | '□')
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(line: &str) -> Result<Self, ParseGridError> {
        let mut grid = Self::EMPTY;
        let mut length = 0;
        for symbol in line.chars() {
            let digit = Digit::from_char(symbol);
            if digit.is_none() && !Self::is_blank(symbol) {
                return Err(ParseGridError::Stray { symbol, column: length + 1 });
            }
            if let Some(slot) = grid.0.get_mut(length) {
                *slot = digit;
            }
            length += 1;
        }
        if length == Cell::COUNT { Ok(grid) } else { Err(ParseGridError::Length(length)) }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_line()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{CLASSIC, classic};

    #[test]
    fn a_digit_may_go_where_no_peer_has_it() {
        assert_eq!(classic().allowed(Cell::at(0, 2)).to_string(), "124");
        assert_eq!(classic().candidates().digits_at(Cell::at(0, 2)).to_string(), "124");
        assert!(classic().candidates().digits_at(Cell::FIRST).is_empty());
    }

    #[test]
    fn a_line_of_the_wrong_length_or_with_a_stray_character_is_refused_with_the_reason() {
        assert_eq!(CLASSIC[1..].parse::<Grid>(), Err(ParseGridError::Length(80)));
        assert_eq!(format!("{CLASSIC}1").parse::<Grid>(), Err(ParseGridError::Length(82)));
        let stray = CLASSIC.replacen('7', "\u{1b}", 1).parse::<Grid>().unwrap_err();
        assert_eq!(stray.to_string(), r"'\u{1b}' at character 5 is neither a digit nor a blank");
    }

    #[test]
    fn the_quick_reader_agrees_with_the_general_one() {
        assert_eq!(Grid::from_plain_line(CLASSIC.as_bytes()), Some(classic()));
        assert_eq!(Grid::from_plain_line(CLASSIC.replace('.', "0").as_bytes()), Some(classic()));
        assert_eq!(Grid::from_plain_line(CLASSIC.replace('.', "/").as_bytes()), None);
    }
}
