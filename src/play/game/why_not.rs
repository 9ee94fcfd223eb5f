//! The answer to "why not?", as the player goes through it.

use super::walk::Walk;
use crate::engine::coach::WhyNot;
use crate::engine::grid::Candidate;
use crate::engine::logic::Board;

/// The reason why a candidate is false, or the news that it is true, with the player's place in the
/// reasoning.
#[derive(Clone, Debug)]
pub(crate) struct WhyNotWalk {
    pub(crate) candidate: Candidate,
    /// The position that the answer argues from. It has no wrong digit.
    pub(crate) board: Board,
    pub(crate) answer: WhyNot,
    /// The steps of the answer, which are none if the candidate is right or simply clashes.
    pub(crate) steps: Walk,
}

impl WhyNotWalk {
    pub(crate) fn new(candidate: Candidate, board: Board, answer: WhyNot) -> Self {
        let steps = match &answer {
            WhyNot::Steps(steps) => steps.clone(),
            WhyNot::Right | WhyNot::Clash { .. } => Vec::new(),
        };
        Self { candidate, board, answer, steps: Walk::new(steps) }
    }
}
