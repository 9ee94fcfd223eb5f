//! Changes how a puzzle looks without changing the logic that solves it.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::engine::grid::{Cell, Digit, Grid};

/// Returns a copy with the digits relabelled, the rows and columns reordered, and perhaps
/// transposed. The changes are random, but keep half-turn symmetry.
pub(super) fn disguise(grid: &Grid, rng: &mut impl Rng) -> Grid {
    let mut labels = Vec::from_iter(Digit::all());
    labels.shuffle(rng);
    let (rows, columns, transposed) = (line_order(rng), line_order(rng), rng.random_bool(0.5));
    Grid::from_fn(|cell| {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let source = if transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        grid[source].map(|digit| labels[digit.index()])
    })
}

/// Returns a random order of the nine rows or columns, in which those that share boxes stay
/// together and opposite ones stay opposite.
fn line_order(rng: &mut impl Rng) -> [usize; 9] {
    let mut outer = if rng.random_bool(0.5) { [0, 1, 2] } else { [6, 7, 8] };
    outer.shuffle(rng);
    let [first, second, third] = outer;
    let fourth = if rng.random_bool(0.5) { 3 } else { 5 };
    [first, second, third, fourth, 4, 8 - fourth, 8 - third, 8 - second, 8 - first]
}
