//! Look-up tables for [`Bands`](super::bands::Bands), computed at compile time.
//!
//! A *band word* has a bit for each of the 27 cells of three rows, in reading order. A *crossing*
//! is the three cells that a row shares with a box; a band has nine, numbered `3 * row + box`.

pub(super) const WHOLE_BAND: u32 = (1 << 27) - 1;
pub(super) const FIRST_ROW: u32 = 0o777;
const FIRST_COLUMN: u32 = 0o001_001_001;
const FIRST_BOX: u32 = 0o007_007_007;

/// Builds an array from its indices; `array::from_fn` is not `const`.
macro_rules! table {
    ($length:literal, |$index:ident| $entry:expr) => {{
        let mut table = [0; $length];
        let mut $index = 0;
        while $index < $length {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

/// Maps a set of cells in one row to three bits, one for each box that holds any of them.
pub(super) static BOXES_OF_ROW: [u8; 512] = table!(512, |row| {
    (row & 0o007 != 0) as u8 | ((row & 0o070 != 0) as u8) << 1 | ((row & 0o700 != 0) as u8) << 2
});

/// Maps the crossings (the three cells where a row meets a box) that can still hold a digit to the
/// cells that the digit can really use, given that it needs one crossing in each row and each box.
pub(super) static USABLE_CELLS: [u32; 512] = table!(512, |crossings| usable_cells(crossings));

/// Maps the columns in which a band can hold a digit to the cells that the digit loses in the other
/// bands.
pub(super) static CLAIMED_COLUMNS: [u32; 512] = table!(512, |columns| claimed_columns(columns));

/// Maps a set of cells in one row to itself if it has exactly one cell, and otherwise to zero.
pub(super) static LONE_CELL: [u16; 512] =
    table!(512, |row| if row.is_power_of_two() { row as u16 } else { 0 });

/// Maps a cell of a band to the other cells of its row and box.
pub(super) static PEERS_IN_BAND: [u32; 27] = table!(27, |cell| {
    (FIRST_ROW << (cell / 9 * 9) | FIRST_BOX << (cell % 9 / 3 * 3)) & !(1 << cell)
});

/// Returns the cells of those `crossings` that a digit can use. A digit takes one crossing in each
/// row and each box, so it pairs rows with boxes in one of six ways. A crossing that is part of no
/// remaining pairing cannot hold the digit.
const fn usable_cells(crossings: usize) -> u32 {
    const PAIRINGS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut cells = 0;
    let mut index = 0;
    while index < PAIRINGS.len() {
        let [top, middle, bottom] = PAIRINGS[index];
        let [top, middle, bottom] = [top, 3 + middle, 6 + bottom];
        let needed = 1 << top | 1 << middle | 1 << bottom;
        if crossings & needed == needed {
            cells |= 7 << (3 * top) | 7 << (3 * middle) | 7 << (3 * bottom);
        }
        index += 1;
    }
    cells
}

/// Returns, as a band word, each of `columns` that is the only one in its box. The digit must be in
/// that box's part of the column, so the other bands cannot have it there.
const fn claimed_columns(columns: usize) -> u32 {
    let mut cells = 0;
    let mut stack = 0;
    while stack < 3 {
        let in_box = columns as u32 & 7 << (3 * stack);
        if in_box.is_power_of_two() {
            cells |= in_box * FIRST_COLUMN;
        }
        stack += 1;
    }
    cells
}
