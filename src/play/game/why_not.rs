//! The answer to "why not?", as the player goes through it.

use super::walk::Walk;
use crate::engine::coach::WhyNot;
use crate::engine::grid::Candidate;
use crate::engine::logic::Board;

#[derive(Clone, Debug)]
pub(crate) struct WhyNotWalk {
    pub(crate) candidate: Candidate,
    /// The position that the answer argues from. It has no wrong digit.
    pub(crate) board: Board,
    pub(crate) answer: WhyNot,
    /// It has no steps if the answer needs none.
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
