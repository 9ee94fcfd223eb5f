//! Finds almost locked sets, and the digits that bind them.
//!
//! An *almost locked set* is some cells of a house with one candidate more than there are cells: if
//! it loses one digit, it must use all of the others. Two sets are *bound* by a digit when all of
//! its places in one see all of its places in the other, so that at most one of them has it.

use super::prelude::*;

/// An almost locked set: its cells, and the digits that are candidates in them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Set {
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
}

/// An almost locked set, with the candidates around it worked out in advance for the finders.
pub(in crate::engine::logic) struct Scouted {
    pub(super) set: Set,
    /// The number of cells in the set.
    pub(super) size: usize,
    /// The candidates outside the set that see all of the set's places for their digit.
    pub(super) sees: CandidateSet,
    /// The cells that hold a candidate of `sees`.
    reach: CellSet,
}

/// Returns every almost locked set on the board, smallest first.
pub(in crate::engine::logic) fn scout(board: &Board) -> Vec<Scouted> {
    let mut sets = Vec::with_capacity(512);
    for house in House::all() {
        let empty = Set { cells: CellSet::EMPTY, digits: DigitSet::EMPTY };
        grow(empty, house.cells() & board.open(), house, board, &mut sets);
    }
    sets.sort_by_key(|set| set.digits.len());
    sets.into_iter().map(|set| Scouted::new(set, board)).collect()
}

/// Adds to `sets` each almost locked set made of the cells of `start` and some of `rest`. A set
/// that lies in several houses is added only for the first of them.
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

    /// Returns the sets that have at most `size` cells. `sets` must be sorted smallest first.
    pub(super) fn up_to(sets: &[Self], size: usize) -> &[Self] {
        &sets[..sets.partition_point(|set| set.size <= size)]
    }

    /// Returns the sets made by adding a cell from outside the house that brings one new digit,
    /// each with that digit. The cell sees every place of its other digits, so still no digit can
    /// be used twice.
    pub(super) fn bent_sets(&self, board: &Board) -> Vec<(Set, Digit)> {
        let Set { cells, digits } = self.set;
        let mut bent = Vec::new();
        for cell in self.reach - cells.shared_houses().cells() {
            let options = board.options(cell);
            // A cell with two candidates is already a link of its own.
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

    /// Tests quickly whether the two sets may have any [`Self::bonds`]. Only `false` is certain.
    pub(super) fn may_bind(&self, other: &Self) -> bool {
        // `&` avoids the branch of `&&`, which would be mispredicted.
        self.reach.intersects(other.set.cells) & other.reach.intersects(self.set.cells)
    }

    /// Returns the digits that bind the two sets.
    pub(super) fn bonds(&self, other: &Self, board: &Board) -> DigitSet {
        if !self.may_bind(other) {
            return DigitSet::EMPTY;
        }
        let binds =
            |&digit: &Digit| (other.set.cells & board.places(digit)).is_subset(self.sees[digit]);
        (self.set.digits & other.set.digits).iter().filter(binds).collect()
    }

    /// Returns the candidates among `digits` that see all of their digit's places in both sets, or
    /// `None` if there are none.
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

    /// Explains that the set must use `needed` once it has lost `lost`: "That leaves its two cells
    /// with only 1 and 2, so r1c3 or r1c4 is 2."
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

    /// Writes the sentence that introduces the set, under the letter for `index`.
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
