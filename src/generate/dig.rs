//! Taking clues away for as long as the solution stays unique.

use rand::Rng;
use rand::seq::SliceRandom;

use super::Symmetry;
use crate::grid::{Candidate, CandidateSet, CellSet, Digit, Grid};
use crate::solver;

/// Empties the orbits of a grid with one solution in random order, keeping those that it needs and
/// at least `fewest` clues.
pub(super) fn dig(start: &Grid, symmetry: Symmetry, fewest: usize, rng: &mut impl Rng) -> Grid {
    let orbits = start.filled().iter().map(|cell| (cell, symmetry.orbit(cell)));
    let mut orbits: Vec<CellSet> = orbits
        .filter(|&(cell, orbit)| orbit.first() == Some(cell))
        .map(|(_, orbit)| orbit)
        .collect();
    orbits.shuffle(rng);
    let mut clues = Clues::of(start);
    for orbit in orbits {
        if (clues.cells - orbit).len() >= fewest
            && let Some(fewer) = orbit
                .iter()
                .try_fold(clues, |clues, cell| clues.without(Candidate::new(cell, start[cell]?)))
        {
            clues = fewer;
        }
    }
    clues.grid
}

pub(super) fn has_spare_clue(givens: &Grid) -> bool {
    let clues = Clues::of(givens);
    givens.entries().any(|clue| clues.without(clue).is_some())
}

/// A grid with one solution.
#[derive(Clone, Copy)]
struct Clues {
    grid: Grid,
    cells: CellSet,
    by_digit: CandidateSet,
}

impl Clues {
    fn of(grid: &Grid) -> Self {
        Self { grid: *grid, cells: grid.filled(), by_digit: grid.entries().collect() }
    }

    /// The rest, if they have one solution too.
    fn without(mut self, clue: Candidate) -> Option<Self> {
        self.grid[clue.cell] = None;
        self.cells.remove(clue.cell);
        self.by_digit[clue.digit].remove(clue.cell);
        (self.is_single(clue) || !solver::is_solvable_without(&self.grid, clue)).then_some(self)
    }

    /// Most clues can be put straight back as a single, which spares a search.
    fn is_single(&self, Candidate { cell, digit }: Candidate) -> bool {
        let elsewhere = !self.cells - self.by_digit[digit].any_peers() - cell;
        cell.houses().iter().any(|house| !house.cells().intersects(elsewhere))
            || Digit::all()
                .all(|other| other == digit || self.by_digit[other].intersects(cell.peers()))
    }
}
