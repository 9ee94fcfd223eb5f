//! The steps that are taken when no technique applies. The caller supplies the answer, which comes
//! from the backtracker.

use std::sync::Arc;

use super::prelude::*;
use crate::engine::logic::step::Conclusion;

/// A candidate that only a search shows to be true.
#[derive(Debug)]
struct Searched(Candidate);

/// A candidate that only a search shows to be false.
#[derive(Debug)]
struct FailedSearch(Candidate);

/// Returns a step that fills a cell with the fewest candidates, or `None` if the board is full.
/// `answer` supplies the cell's digit, which logic cannot know.
pub(crate) fn search_step(board: &Board, answer: impl Fn(Cell) -> Candidate) -> Option<Step> {
    let crowded = |cell: Cell| (cell.peers() - board.open()).len();
    let cell =
        board.open().iter().min_by_key(|&cell| (board.options(cell).len(), crowded(cell)))?;
    let found = answer(cell);
    Some(Step {
        technique: Technique::Search,
        rating: Rating::SEARCH,
        conclusion: Conclusion::Place(found),
        pattern: Arc::new(Searched(found)),
        board: *board,
    })
}

/// Returns a step that removes a candidate which the caller knows to be false, for use when no
/// technique shows that.
pub(crate) fn failed_search_step(board: &Board, candidate: Candidate) -> Step {
    Step {
        technique: Technique::Search,
        rating: Rating::SEARCH,
        conclusion: Conclusion::Forbid(candidate.into()),
        pattern: Arc::new(FailedSearch(candidate)),
        board: *board,
    }
}

impl Pattern for FailedSearch {
    fn premise(&self) -> CandidateSet {
        CandidateSet::EMPTY
    }

    fn size(&self) -> usize {
        1
    }

    fn explain(&self, _: &Step) -> Explanation {
        let Self(Candidate { cell, digit }) = *self;
        let cells = CellSet::of(cell);
        Explanation {
            why: vec![
                "There is no short reason here, only trial and error.".into(),
                format!(
                    "With {digit} in {cell}, a search of every way to go on finds no solution. \
                     So {cell} cannot be {digit}."
                ),
            ],
            diagram: Diagram { region: cells, digits: DigitSet::ALL, ..Diagram::default() },
            ..Explanation::default()
        }
    }
}

impl Pattern for Searched {
    fn premise(&self) -> CandidateSet {
        CandidateSet::EMPTY
    }

    fn size(&self) -> usize {
        1
    }

    fn explain(&self, step: &Step) -> Explanation {
        let Self(Candidate { cell, digit }) = *self;
        let cells = CellSet::of(cell);
        Explanation {
            whereabouts: format!("Look at {cell}."),
            clue: "None of the techniques that ninefold knows leads to a digit here. \
                   Only trial and error is left."
                .into(),
            why: vec![
                format!("{cell} could be {}.", or(step.board().options(cell))),
                format!(
                    "A search that tried each of them to the end could finish the puzzle only \
                     with {digit}. That is trial and error, not a pattern to learn."
                ),
            ],
            diagram: Diagram { region: cells, cells, ..Diagram::default() },
            ..Explanation::default()
        }
    }
}
