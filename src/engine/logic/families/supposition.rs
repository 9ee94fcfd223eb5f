//! Finds a short proof, by singles, that one chosen candidate is false.
//!
//! `forcing` looks for any candidate that fails, and stops at the first contradiction. Here the
//! player has named the candidate, so it is worth searching for a proof with few deductions: the
//! deduction that rests on the fewest others is always made next, until that one is a
//! contradiction.

use std::sync::Arc;

use super::need::Need;
use super::prelude::*;
use super::refutation::{Deduction, Refutation};
use crate::engine::logic::step::Conclusion;

/// A refutation that is always told forwards, from the player's own candidate.
#[derive(Debug)]
struct Supposition(Refutation);

/// A deduction that could be made.
struct Offer {
    deduction: Deduction,
    /// Every truth that the deduction rests on, however indirectly.
    grounds: CandidateSet,
    /// The key by which the next offer is chosen, lowest first: the number of truths in its proof,
    /// and then the number of ways that its need has lost.
    length: (usize, usize),
}

struct ProofSearch<'a> {
    start: &'a Board,
    /// The starting board, without the candidates that the truths so far rule out.
    board: Board,
    /// The truth that ruled out each candidate, indexed by cell and then by digit.
    removed_by: [[Option<Candidate>; Digit::COUNT]; Cell::COUNT],
    /// The truth in each cell together with its grounds, or an empty set if the cell has no truth.
    grounds: [CandidateSet; Cell::COUNT],
    made: Vec<Deduction>,
    offers: Vec<Offer>,
}

/// Supposes that a candidate is true, and follows the singles that result. Returns a step that
/// removes the candidate if they lead to a contradiction, and otherwise `None`.
pub(crate) fn suppose(board: &Board, supposed: Candidate) -> Option<Step> {
    let refutation = ProofSearch::new(board).refute(supposed)?;
    let has_branches =
        refutation.deductions.iter().any(|it| it.truth.is_some() && it.lost.len() != 1);
    let (technique, base) = match has_branches {
        true => (Technique::ForcingNet, Rating(85)),
        false => (Technique::ForcingChain, Rating(80)),
    };
    Some(Step {
        technique,
        rating: base.for_length(refutation.length()),
        conclusion: Conclusion::Forbid(supposed.into()),
        pattern: Arc::new(Supposition(refutation)),
        board: *board,
    })
}

impl<'a> ProofSearch<'a> {
    fn new(start: &'a Board) -> Self {
        let mut search = Self {
            start,
            board: *start,
            removed_by: [[None; Digit::COUNT]; Cell::COUNT],
            grounds: [CandidateSet::EMPTY; Cell::COUNT],
            made: Vec::new(),
            offers: Vec::new(),
        };
        // Singles that are on the board already may be needed too.
        for candidate in start.candidates().iter().filter(|&candidate| start.is_single(candidate)) {
            search.offer_needs_of(candidate);
        }
        search
    }

    fn refute(mut self, supposed: Candidate) -> Option<Refutation> {
        self.accept(supposed, CandidateSet::EMPTY);
        loop {
            let shortest = (0..self.offers.len()).min_by_key(|&index| self.offers[index].length)?;
            let Offer { deduction, grounds, .. } = self.offers.swap_remove(shortest);
            let Some(truth) = deduction.truth else {
                let mut deductions = self.made;
                deductions.retain(|made| made.truth.is_some_and(|truth| grounds.contains(truth)));
                deductions.push(deduction);
                return Some(Refutation { supposed, deductions });
            };
            // A truth that has been ruled out meanwhile has left a contradiction among the offers.
            if self.grounds[truth.cell.index()].is_empty()
                && self.board.candidates().contains(truth)
            {
                self.accept(truth, grounds);
                self.made.push(deduction);
            }
        }
    }

    /// Takes `truth` as true, removes its foes, and offers the deductions that follow.
    fn accept(&mut self, truth: Candidate, grounds: CandidateSet) {
        self.grounds[truth.cell.index()] = grounds | truth.into();
        for foe in (truth.foes() & *self.board.candidates()).iter() {
            self.board.remove(foe);
            self.removed_by[foe.cell.index()][foe.digit.index()] = Some(truth);
            self.offer_needs_of(foe);
        }
    }

    /// Offers a deduction for each of the candidate's four needs that has one way left, or none.
    fn offer_needs_of(&mut self, Candidate { cell, digit }: Candidate) {
        let in_houses = cell.houses().map(|house| Need::House(house, digit));
        for need in [Need::Cell(cell)].into_iter().chain(in_houses) {
            let mut left = need.ways(&self.board);
            let (truth, None) = (left.next(), left.next()) else { continue };
            let mut lost = Vec::new();
            let mut grounds = CandidateSet::EMPTY;
            for way in need.ways(self.start) {
                if let Some(cause) = self.removed_by[way.cell.index()][way.digit.index()] {
                    lost.push((way, cause));
                    grounds |= self.grounds[cause.cell.index()];
                }
            }
            let length = (grounds.iter().count() + usize::from(truth.is_some()), lost.len());
            self.offers.push(Offer { deduction: Deduction { need, lost, truth }, grounds, length });
        }
    }
}

impl Pattern for Supposition {
    fn premise(&self) -> CandidateSet {
        self.0.premise()
    }

    fn size(&self) -> usize {
        self.0.size()
    }

    fn explain(&self, step: &Step) -> Explanation {
        Explanation { title: "Try it and see".into(), ..self.0.explain_as_contradiction(step) }
    }
}
