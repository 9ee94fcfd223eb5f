//! The step that is taken when no technique applies. Its digit comes from the backtracker.

use std::sync::Arc;

use super::prelude::*;
use crate::engine::logic::step::Conclusion;

#[derive(Debug)]
struct Searched(Candidate);

/// Fills a cell with few candidates. The caller supplies the digit, which logic cannot know.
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
