//! Taking clues away for as long as the solution stays unique.

use rand::Rng;
use rand::seq::SliceRandom;

use super::Symmetry;
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Grid};
use crate::engine::solver;

/// Empties the orbits of a grid with one solution in random order, keeping those that it needs and
/// at least `fewest` clues.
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

pub(super) fn has_spare_clue(givens: &Grid) -> bool {
    let solution = solution_of(givens);
    let clues = Clues::of(givens, &solution);
    givens.entries().any(|clue| clues.without(clue).is_some())
}

fn solution_of(grid: &Grid) -> CandidateSet {
    solver::any_solution(grid).iter().flat_map(Grid::entries).collect()
}

/// A grid with one solution.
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

    /// The rest, if they have one solution too.
    fn without(mut self, clue: Candidate) -> Option<Self> {
        self.grid[clue.cell] = None;
        self.cells.remove(clue.cell);
        self.by_digit[clue.digit].remove(clue.cell);
        (self.is_single(clue)
            || !(self.allows_swap(clue) || solver::is_solvable_without(&self.grid, clue)))
        .then_some(self)
    }

    /// Many others are all that stops two digits from changing places in some cells, which spares one too.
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

    /// Most clues can be put straight back as a single, which spares a search.
    fn is_single(&self, Candidate { cell, digit }: Candidate) -> bool {
        let elsewhere = !self.cells - self.by_digit[digit].any_peers() - cell;
        cell.houses().iter().any(|house| !house.cells().intersects(elsewhere))
            || Digit::all()
                .all(|other| other == digit || self.by_digit[other].intersects(cell.peers()))
    }
}
