//! Guessing and retreating, one grid at a time.

use super::bands::Bands;
use super::cdcl::CdclSolver;
use crate::engine::grid::{Candidate, Cell, CellSet, Grid};

/// Dead ends in a row after which the grid goes to the [`CdclSolver`].
const PATIENCE: u32 = 1000;

/// Why a search stopped before it had tried everything.
enum Stop {
    Enough,
    Stalled,
}

#[derive(Default)]
pub(super) struct Search {
    limit: usize,
    pub(super) count: usize,
    /// The first two.
    pub(super) solutions: [Option<Grid>; 2],
    pub(super) dead_ends: u64,
    dead_ends_in_a_row: u32,
}

impl Search {
    /// Looks for up to `limit` solutions.
    pub(super) fn run(start: Bands, limit: usize) -> Self {
        let mut search = Self { limit, ..Self::default() };
        if limit > 0 && matches!(search.explore(start), Err(Stop::Stalled)) {
            search = Self { limit, dead_ends: search.dead_ends, ..Self::default() };
            let mut cdcl = CdclSolver::new(&start.all_candidates());
            let _ = cdcl.try_for_each(|solution| search.record_solution(|| solution));
            search.dead_ends += cdcl.conflicts;
        }
        search
    }

    fn explore(&mut self, mut bands: Bands) -> Result<(), Stop> {
        loop {
            let Ok(pairs) = bands.settle() else { return self.record_dead_end() };
            let Some(guess) = choose(&bands, pairs) else {
                return self.record_solution(|| bands.to_grid());
            };
            let mut with_guess = bands;
            with_guess.place(guess);
            self.explore(with_guess)?;
            bands.exclude(guess);
        }
    }

    fn record_dead_end(&mut self) -> Result<(), Stop> {
        self.dead_ends += 1;
        self.dead_ends_in_a_row += 1;
        if self.dead_ends_in_a_row < PATIENCE { Ok(()) } else { Err(Stop::Stalled) }
    }

    fn record_solution(&mut self, solution: impl FnOnce() -> Grid) -> Result<(), Stop> {
        if let Some(slot) = self.solutions.get_mut(self.count) {
            *slot = Some(solution());
        }
        self.count += 1;
        self.dead_ends_in_a_row = 0;
        if self.count < self.limit { Ok(()) } else { Err(Stop::Enough) }
    }
}

fn choose(bands: &Bands, pairs: CellSet) -> Option<Candidate> {
    let open = bands.open_cells();
    let fewest = || open.iter().min_by_key(|&cell| bands.candidates(cell).len());
    let cell = if pairs.is_empty() { fewest()? } else { best_connected(pairs, open) };
    Some(Candidate::new(cell, bands.candidates(cell).first()?))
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
