//! Guessing and retreating, one grid at a time.

use super::bands::Bands;
use crate::grid::{Candidate, Cell, CellSet, Grid};

/// Dead ends in a row after which the search starts again, choosing its cells by their failures.
const FIRST_PATIENCE: u32 = 1000;

/// Why a search stopped before it had tried everything.
enum Stop {
    Enough,
    Stalled,
}

pub(super) struct Search {
    limit: usize,
    count: usize,
    solutions: [Option<Bands>; 2],
    patience: u32,
    dead_ends_in_a_row: u32,
    /// For each cell, how many guesses there failed at once. It outlives a restart.
    failures: [u32; Cell::COUNT],
    guesses: u64,
}

impl Search {
    /// Looks for up to `limit` solutions.
    ///
    /// On a sparse grid a search can spend minutes on cells that have nothing to do with the
    /// contradiction. So one that stalls is restarted, with twice the patience, on the cells where
    /// guesses have been failing.
    pub(super) fn run(start: Bands, limit: usize) -> Self {
        let mut search = Self {
            limit,
            count: 0,
            solutions: [None; 2],
            patience: FIRST_PATIENCE,
            dead_ends_in_a_row: 0,
            failures: [0; Cell::COUNT],
            guesses: 0,
        };
        while limit > 0 && matches!(search.explore(start, None), Err(Stop::Stalled)) {
            search.patience = search.patience.saturating_mul(2);
            search.dead_ends_in_a_row = 0;
            search.count = 0;
            search.solutions = [None; 2];
        }
        search
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    #[cfg(test)]
pub(super) fn guesses(&self) -> u64 {
self.guesses
}

pub(super) fn solutions(&self) -> [Option<Grid>; 2] {
        self.solutions.map(|solution| solution.map(Bands::to_grid))
    }

    fn explore(&mut self, mut bands: Bands, mut last_guess: Option<Cell>) -> Result<(), Stop> {
        loop {
            let Ok(pairs) = bands.settle() else { return self.record_dead_end(last_guess) };
            let Some(guess) = self.choose(&bands, pairs) else {
                return self.record_solution(bands);
            };
            self.guesses += 1;
            last_guess = Some(guess.cell);
            let mut with_guess = bands;
            with_guess.place(guess);
            self.explore(with_guess, last_guess)?;
            bands.exclude(guess);
        }
    }

    fn choose(&self, bands: &Bands, pairs: CellSet) -> Option<Candidate> {
        let open = bands.open_cells();
        let cell = if self.patience == FIRST_PATIENCE && !pairs.is_empty() {
            Some(best_connected(pairs, open))
        } else {
            let promise = |cell: &Cell| {
                ((u64::from(self.failures[cell.index()]) + 1) << 8)
                    / bands.candidates(*cell).len() as u64
            };
            open.iter().max_by_key(promise)
        }?;
        Some(Candidate::new(cell, bands.candidates(cell).first()?))
    }

    fn record_dead_end(&mut self, last_guess: Option<Cell>) -> Result<(), Stop> {
        if let Some(cell) = last_guess {
            self.failures[cell.index()] = self.failures[cell.index()].saturating_add(1);
        }
        self.dead_ends_in_a_row += 1;
        if self.dead_ends_in_a_row < self.patience { Ok(()) } else { Err(Stop::Stalled) }
    }

    fn record_solution(&mut self, solution: Bands) -> Result<(), Stop> {
        if let Some(slot) = self.solutions.get_mut(self.count) {
            *slot = Some(solution);
        }
        self.count += 1;
        self.dead_ends_in_a_row = 0;
        if self.count < self.limit { Ok(()) } else { Err(Stop::Enough) }
    }
}

/// The one of `cells` with the most open peers, where a guess has the most consequences.
#[inline(always)]
pub(super) fn best_connected(cells: CellSet, open: CellSet) -> Cell {
    // The score and the cell share a number, so that keeping the best needs no branch.
    let mut best = 0;
    for cell in cells {
        best = best.max((cell.peers() & open).len() << 8 | cell.index());
    }
    Cell::from_index(best & 0xff)
}
