//! Forcing chains and nets, the last techniques before search.
//!
//! Each candidate in turn is supposed true, and the singles that it forces are followed until a
//! cell has no digit left, or a digit has no place in a house. The candidate is then false. Only
//! the consequences that the contradiction rests on are kept as the proof.

use super::need::Need;
use super::prelude::*;
use super::refutation::{Deduction, Refutation};

/// The singles that a trial may follow.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// Only singles of a need that had two ways to begin with, so that each has just one cause.
    Chains,
    /// Only hidden singles of the supposed digit.
    OneDigit,
    /// Every naked and hidden single.
    Everything,
}

pub(in crate::engine::logic) fn chain(finds: &mut Finds) {
    find(finds, Reach::Chains, finds.floor());
}

pub(in crate::engine::logic) fn net(finds: &mut Finds) {
    find(finds, Reach::OneDigit, finds.floor());
    find(finds, Reach::Everything, Rating(85));
}

/// Returns whether a forcing net refutes the candidate, without the cost of building the proof.
pub(crate) fn is_refutable(board: &Board, supposed: Candidate) -> bool {
    Trial::new(board, Reach::Everything, supposed).run().is_err()
}

fn find(finds: &mut Finds, reach: Reach, base: Rating) {
    if !finds.wants(base) {
        return;
    }
    let board = finds.board;
    let digits = if reach == Reach::OneDigit { finds.loose_digits() } else { DigitSet::ALL };
    let suppositions = *board.candidates() & CandidateSet::product(CellSet::ALL, digits);
    let refute = |supposed| Trial::new(board, reach, supposed).refute();
    let mut proofs: Vec<Refutation> = suppositions.iter().filter_map(refute).collect();
    proofs.sort_by_cached_key(Refutation::length);
    for proof in proofs {
        let forbidden = CandidateSet::from_iter([proof.supposed]);
        if finds.is_news(None, forbidden) {
            finds.forbid(base.for_length(proof.length()), forbidden, proof);
        }
    }
}

/// One supposed candidate, and the consequences that have been followed so far.
struct Trial<'a> {
    start: &'a Board,
    board: Board,
    reach: Reach,
    /// The candidates taken as true, in order, each with the need that forced it. The supposition
    /// comes first, and has no need.
    truths: Vec<(Candidate, Option<Need>)>,
    /// The candidates of `truths`, as a set.
    known: CandidateSet,
    /// The index in `truths` of the truth that removed each candidate, by cell and then by digit.
    removed_by: [[u8; Digit::COUNT]; Cell::COUNT],
}

impl<'a> Trial<'a> {
    fn new(start: &'a Board, reach: Reach, supposed: Candidate) -> Self {
        let (mut truths, known) = (Vec::with_capacity(64), CandidateSet::from_iter([supposed]));
        truths.push((supposed, None));
        Self {
            start,
            board: *start,
            reach,
            truths,
            known,
            removed_by: [[0; Digit::COUNT]; Cell::COUNT],
        }
    }

    fn refute(mut self) -> Option<Refutation> {
        self.run().err().map(|unmet| self.trace(unmet))
    }

    /// Follows the singles breadth first, which keeps the proof short. The error is the first need
    /// that is left with no way.
    fn run(&mut self) -> Result<(), Need> {
        let mut next = 0;
        while let Some(&(Candidate { cell, digit }, _)) = self.truths.get(next) {
            let in_cell = if self.reach == Reach::OneDigit {
                DigitSet::EMPTY
            } else {
                self.board.options(cell) - digit
            };
            let in_cell = in_cell.iter().map(|other| Candidate::new(cell, other));
            let in_peers = (self.board.places(digit) & cell.peers())
                .iter()
                .map(|peer| Candidate::new(peer, digit));
            for foe in in_cell.chain(in_peers) {
                self.board.remove(foe);
                self.removed_by[foe.cell.index()][foe.digit.index()] = next as u8;
                self.follow_up(foe)?;
            }
            next += 1;
        }
        Ok(())
    }

    /// Checks the needs that have just lost this candidate: its cell, unless the trial keeps to one
    /// digit, and its three houses.
    fn follow_up(&mut self, Candidate { cell, digit }: Candidate) -> Result<(), Need> {
        if self.reach != Reach::OneDigit {
            let left = self.board.options(cell);
            self.settle(
                Need::Cell(cell),
                left.is_empty(),
                left.only().map(|digit| Candidate { cell, digit }),
            )?;
        }
        cell.houses().into_iter().try_for_each(|house| {
            let left = self.board.places_in(house, digit);
            self.settle(
                Need::House(house, digit),
                left.is_empty(),
                left.only().map(|cell| Candidate { cell, digit }),
            )
        })
    }

    /// Adds a need's `last_way` to the truths, if it is new and the trial's reach allows it.
    /// Returns the need as the error if it is `unmet`.
    fn settle(&mut self, need: Need, unmet: bool, last_way: Option<Candidate>) -> Result<(), Need> {
        if let Some(truth) = last_way.filter(|&truth| !self.known.contains(truth))
            && (self.reach != Reach::Chains || need.ways(self.start).count() == 2)
        {
            self.known.insert(truth);
            self.truths.push((truth, Some(need)));
        }
        if unmet { Err(need) } else { Ok(()) }
    }

    /// Works back from the contradiction to the truths that it rests on.
    fn trace(&self, unmet: Need) -> Refutation {
        let deduce = |need: Need, truth: Option<Candidate>| {
            let cause = |way: Candidate| {
                self.truths[usize::from(self.removed_by[way.cell.index()][way.digit.index()])].0
            };
            let lost = need.ways(self.start).filter(|&way| Some(way) != truth);
            Deduction { need, lost: lost.map(|way| (way, cause(way))).collect(), truth }
        };
        let mut deductions = vec![deduce(unmet, None)];
        let mut wanted: CandidateSet = deductions[0].causes().collect();
        for &(truth, need) in self.truths.iter().rev() {
            if let Some(need) = need.filter(|_| wanted.contains(truth)) {
                let deduction = deduce(need, Some(truth));
                deduction.causes().for_each(|cause| wanted.insert(cause));
                deductions.push(deduction);
            }
        }
        deductions.reverse();
        Refutation { supposed: self.truths[0].0, deductions }
    }
}
