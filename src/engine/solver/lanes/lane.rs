//! The part of a search that each lane does alone: loading a grid, guessing and backtracking.

use super::sweep::{Boards, WHOLE_ROW};
use super::vector::{LANES, Vector};
use crate::engine::grid::{Cell, CellSet, Digit, Grid};
use crate::engine::solver::search::best_connected;
use crate::engine::solver::{self, Verdict};

/// The most guesses that a lane makes for one grid. A grid that needs more is probably stalling, so
/// it goes to [`solver::solve`], which can fall back on clause learning.
const MOST_GUESSES: u32 = 2000;

/// A copy of one lane of [`Boards`], to which the search can go back.
#[derive(Clone, Copy)]
struct Snapshot {
    places: [[u16; 9]; 9],
    open: [u16; 9],
}

/// The search in one lane. Its candidates are kept in the [`Boards`] that all lanes share.
pub(super) struct Lane {
    /// The lane's position in each vector.
    index: usize,
    /// The index in the batch of the grid that the lane is solving.
    puzzle: usize,
    guesses: u32,
    /// The first solution found, which is kept while the search looks for a second.
    solution: Option<Grid>,
    /// The branch still to be explored for each guess, with the latest last.
    alternatives: Vec<Snapshot>,
}

impl Lane {
    pub(super) fn new(index: usize) -> Self {
        Self { index, puzzle: 0, guesses: 0, solution: None, alternatives: Vec::new() }
    }

    /// Returns the index in the batch of the grid that the lane is solving.
    pub(super) fn puzzle(&self) -> usize {
        self.puzzle
    }

    /// Starts a new search by loading `grid`, whose index in the batch is `puzzle`, into this lane
    /// of `boards`.
    #[inline(always)]
    pub(super) fn begin(&mut self, puzzle: usize, grid: &Grid, boards: &mut Boards) {
        (self.puzzle, self.guesses, self.solution) = (puzzle, 0, None);
        self.alternatives.clear();
        let lane = self.index % LANES;
        for row in 0..9 {
            // Slot 0 collects the empty cells, which spares a branch for each cell.
            let mut cells_by_value = [0; 16];
            for column in 0..9 {
                cells_by_value
                    [usize::from(grid[Cell::at(row, column)].map_or(0, Digit::get)) % 16] |=
                    1 << column;
            }
            let empty = cells_by_value[0];
            for digit in 0..9 {
                let given = cells_by_value[digit + 1];
                boards.places[digit][row].0[lane] = if given == 0 { empty } else { given };
            }
            boards.open[row].0[lane] = WHOLE_ROW;
            boards.singles[row].0[lane] = 0;
        }
    }

    /// Guesses or backtracks, once sweeping can do no more for this lane. `dead` says whether the
    /// last sweep found a contradiction. Returns the grid's verdict as soon as it is known.
    #[inline(always)]
    pub(super) fn guess_or_backtrack(
        &mut self,
        dead: bool,
        boards: &mut Boards,
        grids: &[Grid],
    ) -> Option<Verdict> {
        if !dead {
            let open = self.cells(&boards.open);
            if !open.is_empty() {
                self.guess(open, boards);
                return (self.guesses > MOST_GUESSES).then(|| solver::solve(&grids[self.puzzle]));
            }
            if self.solution.is_some() {
                return Some(Verdict::Multiple);
            }
            self.solution = Some(self.read_solution(boards));
        }
        let Some(alternative) = self.alternatives.last() else {
            return Some(self.solution.map_or(Verdict::Unsolvable, Verdict::Unique));
        };
        self.restore(alternative, boards);
        self.alternatives.pop();
        None
    }

    /// Places the lowest candidate of a well-connected cell, preferring a cell with two candidates,
    /// and saves the state without that candidate as the alternative.
    #[inline(always)]
    fn guess(&mut self, open: CellSet, boards: &mut Boards) {
        let (lane, pairs) = (self.index % LANES, self.cells(&boards.pairs));
        let cell = best_connected(if pairs.is_empty() { open } else { pairs }, open);
        let (row, bit) = (cell.row(), 1 << cell.column());
        let mut digits = 0u16;
        for digit in 0..9 {
            digits |= u16::from(boards.places[digit][row].0[lane] & bit != 0) << digit;
        }
        let (first, last) = (digits.trailing_zeros() as usize, digits.ilog2() as usize);

        self.guesses += 1;
        let depth = self.alternatives.len();
        self.alternatives.push(self.snapshot(boards));
        let alternative = &mut self.alternatives[depth];
        alternative.places[first][row] &= !bit;
        if !pairs.is_empty() {
            alternative.places[last][row] = bit;
            alternative.open[row] &= !bit;
        }
        boards.places[first][row].0[lane] = bit;
        boards.open[row].0[lane] &= !bit;
    }

    #[inline(always)]
    fn snapshot(&self, boards: &Boards) -> Snapshot {
        let lane = self.index % LANES;
        let mut snapshot = Snapshot { places: [[0; 9]; 9], open: [0; 9] };
        for row in 0..9 {
            snapshot.open[row] = boards.open[row].0[lane];
            for digit in 0..9 {
                snapshot.places[digit][row] = boards.places[digit][row].0[lane];
            }
        }
        snapshot
    }

    #[inline(always)]
    fn restore(&self, snapshot: &Snapshot, boards: &mut Boards) {
        let lane = self.index % LANES;
        for row in 0..9 {
            boards.open[row].0[lane] = snapshot.open[row];
            boards.singles[row].0[lane] = 0;
            for digit in 0..9 {
                boards.places[digit][row].0[lane] = snapshot.places[digit][row];
            }
        }
    }

    /// Returns this lane's part of nine row vectors, as a set of cells.
    #[inline(always)]
    fn cells(&self, rows: &[Vector; 9]) -> CellSet {
        let mut bits = 0;
        for (row, words) in rows.iter().enumerate() {
            bits |= u128::from(words.0[self.index % LANES]) << (9 * row);
        }
        CellSet::from_bits(bits)
    }

    #[inline(always)]
    fn read_solution(&self, boards: &Boards) -> Grid {
        let mut grid = Grid::EMPTY;
        for (digit, rows) in Digit::all().zip(&boards.places) {
            for (row, words) in rows.iter().enumerate() {
                grid[Cell::at(row, words.0[self.index % LANES].trailing_zeros() as usize)] =
                    Some(digit);
            }
        }
        grid
    }
}
