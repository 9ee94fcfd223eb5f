use rand::Rng;
use rand::seq::SliceRandom;

use crate::grid::Grid;
use crate::solver;

/// Empties the cells of a complete grid in random order, except where that allows a second solution.
pub(super) fn dig(solution: &Grid, rng: &mut impl Rng) -> Grid {
    let mut clues = Vec::from_iter(solution.entries());
    clues.shuffle(rng);
    let mut givens = *solution;
    for clue in clues {
        givens[clue.cell] = None;
        if solver::is_solvable_without(&givens, clue) {
            givens[clue.cell] = Some(clue.digit);
        }
    }
    givens
}
