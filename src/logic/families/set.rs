//! An *almost locked set* is some cells of a house with one candidate more than there are cells: if
//! it loses one digit, it must use all of the others. Two sets are *bound* by a digit when all of its
//! places in one see all of its places in the other, so that at most one of them has it.

use super::choices::{cell_items, each_choice};
use super::prelude::*;

#[derive(Clone, Copy, Debug)]
pub(super) struct Set {
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
}

/// A set with, for each of its digits, the other candidates that see all of its places.
pub(super) struct Scouted {
    pub(super) set: Set,
    pub(super) size: usize,
    pub(super) sees: CandidateSet,
    /// The cells of `sees`.
    reach: CellSet,
}

/// Every set of at most `largest` cells, smallest first.
pub(super) fn scout(board: &Board, largest: usize) -> Vec<Scouted> {
    let mut sets = Vec::new();
    for house in House::all() {
        let items = cell_items(board, house.cells());
        for size in 1..items.len().min(largest + 1) {
            each_choice(
                &items,
                size,
                |digits| digits.len() <= size + 1,
                |cells, digits| {
                    if digits.len() == size + 1 && cells.shared_houses().first() == Some(house) {
                        let mut sees = CandidateSet::EMPTY;
                        for digit in digits {
                            sees[digit] =
                                (cells & board.places(digit)).common_peers() & board.places(digit);
                        }
                        sets.push(Scouted {
                            set: Set { cells, digits },
                            size,
                            sees,
                            reach: sees.cells(),
                        });
                    }
                },
            );
        }
    }
    sets.sort_by_cached_key(|scouted| scouted.size);
    sets
}

impl Scouted {
    pub(super) fn bonds(&self, other: &Self, board: &Board) -> DigitSet {
        if !self.reach.intersects(other.set.cells) {
            return DigitSet::EMPTY;
        }
        let binds =
            |&digit: &Digit| (other.set.cells & board.places(digit)).is_subset(self.sees[digit]);
        (self.set.digits & other.set.digits).iter().filter(binds).collect()
    }

    /// The candidates among these digits that see all of their places in both sets.
    pub(super) fn victims_with(&self, other: &Self, digits: DigitSet) -> Option<CandidateSet> {
        if !self.reach.intersects(other.reach) {
            return None;
        }
        let shared = digits & self.set.digits & other.set.digits;
        let any = shared.iter().any(|digit| self.sees[digit].intersects(other.sees[digit]));
        any.then(|| self.sees & other.sees & CandidateSet::product(CellSet::ALL, shared))
    }
}

impl Set {
    pub(super) fn candidates(&self, digits: DigitSet, board: &Board) -> CandidateSet {
        *board.candidates() & CandidateSet::product(self.cells, digits)
    }

    pub(super) fn describe(&self, index: usize) -> String {
        format!(
            "Group {} is {}: {} with the {} digits {}.",
            words::letter(index),
            and(self.cells),
            words::counted(self.cells.len(), "cell"),
            self.digits.len(),
            and(self.digits)
        )
    }
}
