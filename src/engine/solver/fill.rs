//! Makes the random full grids from which the generator starts.

use rand::Rng;
use rand::seq::SliceRandom;

use super::bands::Bands;
use crate::engine::grid::{Candidate, Digit, Grid};

/// Fills the empty grid by backtracking, trying the digits of each cell in shuffled order.
pub(crate) fn random_solution(rng: &mut impl Rng) -> Grid {
    complete(Bands::new(&Grid::EMPTY), rng).expect("the empty grid has solutions")
}

/// Returns a random solution of `bands`, or `None` if it has none.
fn complete(mut bands: Bands, rng: &mut impl Rng) -> Option<Grid> {
    bands.settle().ok()?;
    let Some(cell) = bands.open_cells().first() else { return Some(bands.to_grid()) };
    let mut digits: Vec<Digit> = bands.candidates(cell).iter().collect();
    digits.shuffle(rng);
    digits.into_iter().find_map(|digit| {
        let mut next = bands;
        next.place(Candidate::new(cell, digit));
        complete(next, rng)
    })
}
