//! Whether a grid that is being typed in is a proper puzzle and, if not, which cells to check.

use crate::engine::coach::Coach;
use crate::engine::grid::{CandidateSet, CellSet, Grid, Position};
use crate::engine::logic::Level;
use crate::engine::puzzle::Puzzle;
use crate::engine::solver::{self, Verdict};

/// No puzzle with a unique solution has fewer givens than this.
pub(crate) const FEWEST_GIVENS: usize = 17;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Diagnosis {
    /// The grid has exactly one solution, and is a puzzle of this level.
    Unique(Level),
    /// The grid has more than one solution, of which these are two.
    Several(Box<[Grid; 2]>),
    /// The grid has no solution. Removing any one of the givens in `suspects` would give it one.
    Unsolvable { suspects: CellSet },
}

impl Diagnosis {
    pub(crate) fn of(position: &Position) -> Self {
        if let Ok(puzzle) = Puzzle::of_position(position) {
            return Self::Unique(Coach::from_start(puzzle).level());
        }
        let givens = position.givens();
        match solver::first_two_solutions(&givens) {
            [Some(first), Some(second)] => Self::Several(Box::new([first, second])),
            _ => Self::Unsolvable { suspects: suspects(&givens) },
        }
    }

    /// Returns the candidates in which the two solutions differ. Returns `None` unless the grid has
    /// several solutions, and enough givens for the difference to point to a missing one.
    pub(crate) fn undecided(&self, givens: &Grid) -> Option<CandidateSet> {
        let Self::Several(solutions) = self else { return None };
        let [first, second] = solutions.map(|solution| CandidateSet::from_iter(solution.entries()));
        (givens.filled().len() >= FEWEST_GIVENS).then(|| (first - second) | (second - first))
    }
}

/// Returns the givens whose removal, one at a time, makes the grid solvable. If a different digit
/// in some of them would make a proper puzzle, only those are returned, as the likeliest typos.
fn suspects(givens: &Grid) -> CellSet {
    let without = |cell| givens.restricted_to(!CellSet::of(cell));
    let suspects: CellSet = givens
        .filled()
        .iter()
        .filter(|&cell| solver::any_solution(&without(cell)).is_some())
        .collect();
    let is_typo = |&cell: &_| {
        let mut mended = without(cell);
        mended.allowed(cell).iter().any(|digit| {
            mended[cell] = Some(digit);
            matches!(solver::solve(&mended), Verdict::Unique(_))
        })
    };
    Some(suspects.iter().filter(is_typo).collect::<CellSet>())
        .filter(|typos| !typos.is_empty())
        .unwrap_or(suspects)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::Recipe;
    use crate::engine::testing::{CLASSIC, classic};

    #[test]
    fn a_proper_puzzle_gets_its_level() {
        assert_eq!(Diagnosis::of(&classic().into()), Diagnosis::Unique(Level::Easy));
    }

    #[test]
    fn a_grid_with_several_solutions_is_diagnosed_with_two_different_ones() {
        let givens: Grid = format!("{:.<81}", &CLASSIC[..63]).parse().unwrap();
        let Diagnosis::Several(both) = Diagnosis::of(&givens.into()) else { panic!() };
        assert!(
            both[0] != both[1]
                && both.iter().all(|solution| givens.departures_from(solution).is_empty())
        );
    }

    #[test]
    fn the_mistyped_cell_is_always_among_the_suspects() {
        let givens = Recipe::of_level(Level::Medium).generate(1).unwrap().givens();
        let mut unsolvable = 0;
        for clue in givens.entries() {
            for wrong in givens.allowed(clue.cell) - clue.digit {
                let mut typed = givens;
                typed[clue.cell] = Some(wrong);
                if let Diagnosis::Unsolvable { suspects } = Diagnosis::of(&typed.into()) {
                    assert!(suspects.contains(clue.cell), "{typed}");
                    unsolvable += 1;
                }
            }
        }
        assert!(unsolvable > 10);
    }
}
