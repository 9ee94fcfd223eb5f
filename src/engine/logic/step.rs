use std::fmt;
use std::sync::Arc;

use super::{Board, Explanation, Rating, Technique};
use crate::engine::grid::{Candidate, CandidateSet};

/// The evidence for a step: the houses, cells, digits and links of one instance of a technique.
pub(super) trait Pattern: fmt::Debug + Send + Sync + 'static {
    /// The pattern holds for as long as none of these that are gone come back. A hint uses this to
    /// tell which earlier eliminations a step rests on.
    fn premise(&self) -> CandidateSet;

    /// About how many cells or links a person must hold in mind.
    fn size(&self) -> usize;

    /// Words and a picture. They are made only when asked for, which rating never does.
    fn explain(&self, step: &Step) -> Explanation;
}

/// What a pattern proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Conclusion {
    Place(Candidate),
    /// Everything that the pattern forbids, whether or not it is still on the board.
    Forbid(CandidateSet),
}

/// What a step does to its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Changes {
    pub(crate) victims: CandidateSet,
    pub(crate) placement: Option<Candidate>,
}

/// One deduction: a digit placed or some candidates removed, and why.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) rating: Rating,
    pub(super) conclusion: Conclusion,
    pub(super) pattern: Arc<dyn Pattern>,
    /// As it is before the step.
    pub(super) board: Board,
}

impl Step {
    /// The technique that it uses.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard it is to see.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digit that it places, if it places one.
    pub fn placement(&self) -> Option<Candidate> {
        match self.conclusion {
            Conclusion::Place(candidate) => Some(candidate),
            Conclusion::Forbid(_) => None,
        }
    }

    /// The candidates that it removes, in reading order. A step that places a digit lists none.
    pub fn removals(&self) -> Vec<Candidate> {
        let mut removals = Vec::from_iter(self.victims().iter());
        removals.sort_unstable();
        removals
    }

    /// The reasoning, in plain English.
    pub fn text(&self) -> String {
        self.explain().why.join(" ")
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn forbidden(&self) -> CandidateSet {
        match self.conclusion {
            Conclusion::Place(_) => CandidateSet::EMPTY,
            Conclusion::Forbid(candidates) => candidates,
        }
    }

    pub(crate) fn victims(&self) -> CandidateSet {
        self.forbidden() & *self.board.candidates()
    }

    pub(crate) fn changes(&self) -> Changes {
        Changes { victims: self.victims(), placement: self.placement() }
    }

    /// Whether the step removes this candidate, or places a digit that does.
    pub(crate) fn rules_out(&self, candidate: Candidate) -> bool {
        self.placement().map_or(self.forbidden(), Candidate::foes).contains(candidate)
    }

    /// The candidates that had to be gone for this step to hold.
    pub(crate) fn needs_gone(&self) -> CandidateSet {
        self.pattern.premise() - *self.board.candidates()
    }

    pub(crate) fn explain(&self) -> Explanation {
        let mut explanation = self.pattern.explain(self);
        if explanation.title.is_empty() {
            explanation.title = self.technique.title().into();
        }
        explanation
    }

    /// How long [`Self::text`] is.
    pub(crate) fn word_count(&self) -> usize {
        self.text().split_whitespace().count()
    }

    pub(crate) fn size(&self) -> usize {
        self.pattern.size()
    }

    /// The same deduction on another board, which must lack all that [`Self::needs_gone`].
    pub(crate) fn on(&self, board: Board) -> Self {
        Self { board, ..self.clone() }
    }

    /// The board after the step.
    pub(crate) fn result(&self) -> Board {
        let mut board = self.board;
        match self.conclusion {
            Conclusion::Place(candidate) => board.place(candidate),
            Conclusion::Forbid(_) => self.victims().iter().for_each(|victim| board.remove(victim)),
        }
        board
    }
}
