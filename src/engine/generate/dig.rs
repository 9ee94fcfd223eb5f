//! Takes clues away from a grid for as long as its solution stays unique.

use rand::Rng;
use rand::seq::SliceRandom;

use super::Symmetry;
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Grid};
use crate::engine::solver;

/// Removes clues from `start`, which must have one solution, an orbit of the symmetry at a time and
/// in random order. An orbit stays if removing it would allow a second solution or leave fewer than
/// `fewest` clues.
pub(super) fn dig(start: &Grid, symmetry: Symmetry, fewest: usize, rng: &mut impl Rng) -> Grid {
    let orbits = start.filled().iter().map(|cell| (cell, symmetry.orbit(cell)));
    let mut orbits: Vec<CellSet> = orbits
        .filter(|&(cell, orbit)| orbit.first() == Some(cell))
        .map(|(_, orbit)| orbit)
        .collect();
    orbits.shuffle(rng);
    let solution = solution_of(start);
    let mut clues = Clues::of(start, &solution);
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

/// Returns whether some given could be removed without allowing a second solution.
pub(super) fn has_spare_clue(givens: &Grid) -> bool {
    let solution = solution_of(givens);
    let clues = Clues::of(givens, &solution);
    givens.entries().any(|clue| clues.without(clue).is_some())
}

fn solution_of(grid: &Grid) -> CandidateSet {
    solver::any_solution(grid).iter().flat_map(Grid::entries).collect()
}

/// A grid with exactly one solution, with its clues also held as sets for quick tests.
#[derive(Clone, Copy)]
struct Clues<'a> {
    grid: Grid,
    cells: CellSet,
    by_digit: CandidateSet,
    solution: &'a CandidateSet,
}

impl<'a> Clues<'a> {
    fn of(grid: &Grid, solution: &'a CandidateSet) -> Self {
        Self { grid: *grid, cells: grid.filled(), by_digit: grid.entries().collect(), solution }
    }

    /// Returns the clues without `clue`, or `None` if they would then have several solutions.
    fn without(mut self, clue: Candidate) -> Option<Self> {
        self.grid[clue.cell] = None;
        self.cells.remove(clue.cell);
        self.by_digit[clue.digit].remove(clue.cell);
        (self.is_single(clue)
            || !(self.allows_swap(clue) || solver::is_solvable_without(&self.grid, clue)))
        .then_some(self)
    }

    /// Returns whether a removed clue's digit could change places with another digit in a group of
    /// empty cells, giving a second solution. Many clues fail this way, which spares a search.
    fn allows_swap(&self, Candidate { cell, digit }: Candidate) -> bool {
        (DigitSet::ALL - digit).iter().any(|other| {
            let both = self.solution[digit] | self.solution[other];
            let (mut swapped, mut next) = (CellSet::EMPTY, CellSet::of(cell));
            while !next.is_empty() && !next.intersects(self.cells) {
                swapped |= next;
                next = (next.any_peers() & both) - swapped;
            }
            next.is_empty()
        })
    }

    /// Returns whether a removed clue follows from the rest as a hidden or naked single. Most clues
    /// do, which spares a search.
    fn is_single(&self, Candidate { cell, digit }: Candidate) -> bool {
        let elsewhere = !self.cells - self.by_digit[digit].any_peers() - cell;
        cell.houses().iter().any(|house| !house.cells().intersects(elsewhere))
            || Digit::all()
                .all(|other| other == digit || self.by_digit[other].intersects(cell.peers()))
    }
}
