//! An *almost locked set* is some cells of a house with one candidate more than there are cells: if
//! it loses one digit, it must use all of the others. Two sets are *bound* by a digit when all of its
//! places in one see all of its places in the other, so that at most one of them has it.

use super::prelude::*;

#[derive(Clone, Copy, Debug)]
pub(super) struct Set {
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
}

/// A set with, for each of its digits, the other candidates that see all of its places.
pub(in crate::engine::logic) struct Scouted {
    pub(super) set: Set,
    pub(super) size: usize,
    pub(super) sees: CandidateSet,
    /// The cells of `sees`.
    reach: CellSet,
}

/// Every set, smallest first.
pub(in crate::engine::logic) fn scout(board: &Board) -> Vec<Scouted> {
    let mut sets = Vec::with_capacity(512);
    for house in House::all() {
        let empty = Set { cells: CellSet::EMPTY, digits: DigitSet::EMPTY };
        grow(empty, house.cells() & board.open(), house, board, &mut sets);
    }
    sets.sort_by_key(|set| set.digits.len());
    sets.into_iter().map(|set| Scouted::new(set, board)).collect()
}

/// Adds each set of this house that has these cells and some of the `rest`.
fn grow(start: Set, mut rest: CellSet, house: House, board: &Board, sets: &mut Vec<Set>) {
    let size = start.cells.len() + 1;
    while let Some(cell) = rest.first() {
        rest.remove(cell);
        let set = Set {
            cells: start.cells | CellSet::of(cell),
            digits: start.digits | board.options(cell),
        };
        if set.digits.len() == size + 1 && set.cells.shared_houses().first() == Some(house) {
            sets.push(set);
        }
        grow(set, rest, house, board, sets);
    }
}

impl Scouted {
    fn new(set: Set, board: &Board) -> Self {
        let mut sees = CandidateSet::EMPTY;
        for digit in set.digits {
            sees[digit] = (set.cells & board.places(digit)).common_peers() & board.places(digit);
        }
        Self { set, size: set.digits.len() - 1, sees, reach: sees.cells() }
    }

    /// The first of these that have at most so many cells.
    pub(super) fn up_to(sets: &[Self], size: usize) -> &[Self] {
        &sets[..sets.partition_point(|set| set.size <= size)]
    }

    /// The sets made by adding a cell from outside the house that brings one new digit, each with that
    /// digit. The cell sees every place of its other digits, so still no digit can be used twice.
    pub(super) fn bent_sets(&self, board: &Board) -> Vec<(Set, Digit)> {
        let Set { cells, digits } = self.set;
        let mut bent = Vec::new();
        for cell in self.reach - cells.shared_houses().cells() {
            let options = board.options(cell);
            // With two candidates it is a link of its own.
            if options.len() > 2
                && let Some(new) = (options - digits).only()
                && (options - new).iter().all(|digit| self.sees[digit].contains(cell))
            {
                bent.push((
                    Set { cells: cells | CellSet::of(cell), digits: digits | options },
                    new,
                ));
            }
        }
        bent
    }

    /// A quick test that there may be [`Self::bonds`].
    pub(super) fn may_bind(&self, other: &Self) -> bool {
        // No early exit, whose branch would be guessed wrong.
        self.reach.intersects(other.set.cells) & other.reach.intersects(self.set.cells)
    }

    pub(super) fn bonds(&self, other: &Self, board: &Board) -> DigitSet {
        if !self.may_bind(other) {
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

    /// "That leaves 2 cells with only 1 and 2, so r1c3 or r1c4 is 2."
    pub(super) fn locked_without(&self, lost: Digit, needed: Digit, board: &Board) -> String {
        let places = or(self.cells & board.places(needed));
        let is_bent = self.cells.shared_houses().is_empty();
        let bent = if is_bent { ", of which none can be used twice" } else { "" };
        match self.cells.len() {
            1 => format!("So {places} is {needed}, its only other candidate."),
            count => format!(
                "That leaves its {} cells with only {}{bent}, so {places} is {needed}.",
                words::number(count),
                and(self.digits - lost)
            ),
        }
    }

    pub(super) fn describe(&self, index: usize) -> String {
        let (letter, cells) = (words::letter(index), and(self.cells));
        match self.cells.shared_houses().iter().last().filter(|_| self.cells.len() > 1) {
            Some(house) => format!(
                "{letter} is {cells}: {} cells of {house} that must take all but one of {}.",
                words::number(self.cells.len()),
                and(self.digits)
            ),
            None => format!("{letter} is {cells}, which is {}.", or(self.digits)),
        }
    }
}
