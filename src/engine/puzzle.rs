//! A `Puzzle` is a grid of givens with its only solution. A `PuzzleError` says why a grid has no
//! solution or several.

use crate::engine::grid::{Candidate, Cell, Grid, Position};
use crate::engine::solver;

/// A grid that has been proven to have exactly one solution.
///
/// ```
/// use ninefold::{Grid, Puzzle};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let puzzle = Puzzle::new(line.parse()?)?;
/// assert!(puzzle.solution().to_string().starts_with("534678912"));
/// assert!(Puzzle::new(Grid::EMPTY).unwrap_err().has_several_solutions());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

impl Puzzle {
    /// Solves the givens and proves that their solution is the only one.
    ///
    /// # Errors
    ///
    /// Fails if the givens have no solution, or several.
    pub fn new(givens: Grid) -> Result<Self, PuzzleError> {
        match solver::first_two_solutions(&givens) {
            [Some(solution), None] => Ok(Self { givens, solution }),
            [Some(first), Some(second)] => Err(PuzzleError::several(&first, &second)),
            [None, _] => Err(PuzzleError::unsolvable(&givens)),
        }
    }

    /// Returns the puzzle that a position is an attempt at. Some programs mark too few digits as
    /// given, so if the givens have several solutions, the placed digits count as givens too.
    pub(crate) fn of_position(position: &Position) -> Result<Self, PuzzleError> {
        Self::new(position.givens()).or_else(|error| {
            let more_to_go_on = error.several && position.digits() != position.givens();
            if more_to_go_on { Self::new(position.digits()) } else { Err(error) }
        })
    }

    /// Treats all of a position's digits as givens, and returns the puzzle if exactly one solution
    /// fits the position's candidates. The digits alone may have several solutions, so the result
    /// can be explained but not played.
    pub(crate) fn of_candidates(position: &Position) -> Option<Self> {
        let digits = position.digits();
        match solver::first_two_solutions_without(
            &digits,
            digits.candidates() - position.candidates(),
        ) {
            [Some(solution), None] => Some(Self { givens: digits, solution }),
            _ => None,
        }
    }

    /// Returns the digits printed in the puzzle.
    pub fn givens(&self) -> Grid {
        self.givens
    }

    /// Returns the puzzle's only solution, as a full grid.
    pub fn solution(&self) -> Grid {
        self.solution
    }

    /// Returns the cell paired with its digit in the solution.
    pub(crate) fn answer(&self, cell: Cell) -> Candidate {
        Candidate::new(cell, self.solution[cell].expect("a solution has no empty cell"))
    }
}

/// Why a grid is not a [`Puzzle`]. It displays the cause and the place, where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}", if *.several { "Several solutions exist" } else { "No solution exists" },
    .cause.as_ref().map_or(String::new(), |cause| format!(": {cause}")))]
/// The reason that a grid is not a [`Puzzle`]. Its message names the cause and the place, when they
/// are known.
pub struct PuzzleError {
    /// Whether the grid has several solutions, rather than none.
    several: bool,
    cause: Option<String>,
}

impl PuzzleError {
    /// Returns `true` if the grid has several solutions, and `false` if it has none.
    pub fn has_several_solutions(&self) -> bool {
        self.several
    }

    /// Makes the error for a valid puzzle that a wrong digit or note has left without a solution.
    pub(crate) fn spoilt(cause: String) -> Self {
        Self { several: false, cause: Some(cause) }
    }

    /// Makes the error for a position that cannot be played, because only its candidates make its
    /// solution unique. [`Puzzle::of_candidates`] accepts such a position.
    pub(crate) fn needs_candidates() -> Self {
        let cause = "only its missing candidates make it unique, so it can be rated and explained but not played";
        Self { several: true, cause: Some(cause.into()) }
    }

    /// Makes the error for a grid with two solutions, naming the first cell in which they differ.
    fn several(first: &Grid, second: &Grid) -> Self {
        let cause = first.departures_from(second).first().and_then(|cell| {
            let (one, other) = (first[cell]?, second[cell]?);
            Some(format!("{cell} can be {} or {}", one.min(other), one.max(other)))
        });
        Self { several: true, cause }
    }

    /// Makes the error for givens with no solution, naming a conflict or else a dead end if the
    /// givens show one.
    fn unsolvable(givens: &Grid) -> Self {
        let clash = givens.conflicts().first().map(ToString::to_string);
        let dead_end = || Some(givens.dead_end(&givens.candidates())?.to_string());
        Self { several: false, cause: clash.or_else(dead_end) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::CLASSIC;

    /// Returns the error message for a grid that begins with `start` and is otherwise empty.
    fn fault(start: &str) -> String {
        Puzzle::new(format!("{start:.<81}").parse().unwrap()).unwrap_err().to_string()
    }

    #[test]
    fn a_grid_without_one_solution_is_refused_with_the_cause_and_place() {
        assert_eq!(fault("1.......1"), "No solution exists: two 1s in row 1 (r1c1, r1c9)");
        assert_eq!(fault("12345678.........9"), "No solution exists: no digit fits in r1c9");
        assert_eq!(fault("......234.1..........1"), "No solution exists: 1 has no place in box 3");
        assert_eq!(fault(&CLASSIC.replacen("53.", "532", 1)), "No solution exists");
        assert!(fault(&CLASSIC[..63]).starts_with("Several solutions exist: r"));
    }
}
