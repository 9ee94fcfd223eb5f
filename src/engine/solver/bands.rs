//! The state of a search, and what follows from it without guessing.

use super::tables::{
    BOXES_OF_ROW, CLAIMED_COLUMNS, FIRST_ROW, LONE_CELL, PEERS_IN_BAND, USABLE_CELLS, WHOLE_BAND,
};
use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid};

/// The state has no solution.
pub(super) struct DeadEnd;

/// Where each digit can still go: a word for each band of three rows and each digit, with a bit for
/// each cell. A placed digit keeps its own bit.
#[derive(Clone, Copy)]
pub(super) struct Bands {
    places: [[u32; Digit::COUNT]; 3],
    /// Each word as it was when last narrowed, so that an unchanged one is passed over.
    narrowed: [[u32; Digit::COUNT]; 3],
    /// The cells of each band that have no digit yet.
    open: [u32; 3],
}

impl Bands {
    pub(super) fn new(grid: &Grid) -> Self {
        // Slot 0 collects the empty cells, which spares a branch for each cell.
        let mut cells_by_value = [[0; 1 + Digit::COUNT]; 3];
        for (band, cells) in cells_by_value.iter_mut().enumerate() {
            for offset in 0..27 {
                let value = grid[Cell::from_index(27 * band + offset)].map_or(0, Digit::get);
                cells[usize::from(value)] |= 1 << offset;
            }
        }
        let places = cells_by_value.map(|[empty, givens @ ..]| {
            givens.map(|given| (empty | given) & !peers_in_band(given))
        });
        Self { places, narrowed: [[u32::MAX; Digit::COUNT]; 3], open: [WHOLE_BAND; 3] }
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let (band, offset) = locate(cell);
        self.places[band][digit.index()] &= !PEERS_IN_BAND[offset];
    }

    pub(super) fn exclude(&mut self, Candidate { cell, digit }: Candidate) {
        let (band, offset) = locate(cell);
        self.places[band][digit.index()] &= !(1 << offset);
    }

    /// Applies singles and locked candidates until nothing more follows. Gives the open cells that
    /// are left with exactly two candidates.
    pub(super) fn settle(&mut self) -> Result<CellSet, DeadEnd> {
        loop {
            while self.narrow_band::<0>()? | self.narrow_band::<1>()? | self.narrow_band::<2>()? {}
            let mut pairs = [0; 3];
            let mut placed = false;
            for (band, places) in self.places.iter_mut().enumerate() {
                let [one, two, three] = cells_with_at_least(places);
                if one != WHOLE_BAND {
                    return Err(DeadEnd);
                }
                pairs[band] = two & !three;
                let singles = self.open[band] & !two;
                if singles != 0 {
                    placed = true;
                    places.iter_mut().for_each(|word| *word &= !peers_in_band(*word & singles));
                }
            }
            if !placed {
                return Ok(join(pairs));
            }
        }
    }

    /// Narrows the words of a band that have changed, and tells whether there were any.
    fn narrow_band<const BAND: usize>(&mut self) -> Result<bool, DeadEnd> {
        let mut changed = false;
        for digit in 0..Digit::COUNT {
            let word = self.places[BAND][digit];
            if word == self.narrowed[BAND][digit] {
                continue;
            }
            changed = true;

            let [top, middle, bottom] = rows(word).map(|row| usize::from(BOXES_OF_ROW[row]));
            let word = word & USABLE_CELLS[(top | middle << 3 | bottom << 6) % 512];
            if word == 0 {
                return Err(DeadEnd);
            }

            let [top, middle, bottom] = rows(word);
            let claimed = CLAIMED_COLUMNS[top | middle | bottom];
            self.places[(BAND + 1) % 3][digit] &= !claimed;
            self.places[(BAND + 2) % 3][digit] &= !claimed;

            let [top, middle, bottom] = rows(word).map(|row| u32::from(LONE_CELL[row]));
            let solved = top | middle << 9 | bottom << 18;
            self.open[BAND] &= !solved;
            self.places[BAND].iter_mut().for_each(|other| *other &= !solved);
            self.places[BAND][digit] = word;
            self.narrowed[BAND][digit] = word;
        }
        Ok(changed)
    }

    pub(super) fn open_cells(&self) -> CellSet {
        join(self.open)
    }

    pub(super) fn candidates(&self, cell: Cell) -> DigitSet {
        let (band, offset) = locate(cell);
        Digit::all().filter(|digit| self.places[band][digit.index()] >> offset & 1 != 0).collect()
    }

    pub(super) fn all_candidates(&self) -> CandidateSet {
        let mut candidates = CandidateSet::EMPTY;
        Digit::all().for_each(|digit| candidates[digit] = self.places_of(digit));
        candidates
    }

    fn places_of(&self, digit: Digit) -> CellSet {
        join(self.places.map(|band| band[digit.index()]))
    }

    /// The solution, once no cell is open.
    pub(super) fn to_grid(self) -> Grid {
        let mut grid = Grid::EMPTY;
        for digit in Digit::all() {
            self.places_of(digit).iter().for_each(|cell| grid[cell] = Some(digit));
        }
        grid
    }
}

/// The band of a cell, and its bit there.
fn locate(cell: Cell) -> (usize, usize) {
    (cell.index() / 27, cell.index() % 27)
}

fn rows(word: u32) -> [usize; 3] {
    [0, 9, 18].map(|shift| (word >> shift & FIRST_ROW) as usize)
}

fn join([top, middle, bottom]: [u32; 3]) -> CellSet {
    CellSet::from_bits(u128::from(top) | u128::from(middle) << 27 | u128::from(bottom) << 54)
}

/// Cells that share a row or box wipe each other out, which is how a clash becomes a dead end.
fn peers_in_band(mut cells: u32) -> u32 {
    let mut peers = 0;
    while cells != 0 {
        peers |= PEERS_IN_BAND[cells.trailing_zeros() as usize];
        cells &= cells - 1;
    }
    peers
}

/// The cells with at least one, two and three candidates.
fn cells_with_at_least(places: &[u32; Digit::COUNT]) -> [u32; 3] {
    places
        .iter()
        .fold([0; 3], |[one, two, three], word| [one | word, two | one & word, three | two & word])
}
