//! A digit paired with a cell, and sets of such pairs, which are stored as a set of cells for each
//! digit.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use super::{Cell, CellSet, Digit, DigitSet};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Candidate {
    /// The cell that holds, or might hold, the digit.
    pub cell: Cell,
    /// The digit that the cell holds, or might hold.
    pub digit: Digit,
}

impl Candidate {
    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Parses a candidate's name, such as `r1c3=4`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (cell, digit) = name.split_once('=')?;
        Some(Self::new(Cell::named(cell)?, Digit::from_char(digit.parse().ok()?)?))
    }

    /// Returns the candidates that are false if this one is true: the other digits in its cell, and
    /// its digit in the cell's peers.
    pub(crate) fn foes(self) -> CandidateSet {
        let mut foes = CandidateSet::product(CellSet::of(self.cell), DigitSet::ALL);
        foes[self.digit] = self.cell.peers();
        foes
    }
}

/// A set of candidates. Indexing by a digit gives the cells that hold it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CandidateSet([CellSet; Digit::COUNT]);

impl CandidateSet {
    pub(crate) const EMPTY: Self = Self([CellSet::EMPTY; Digit::COUNT]);

    /// Returns the set that has each of the `digits` in each of the `cells`.
    pub(crate) fn product(cells: CellSet, digits: DigitSet) -> Self {
        let mut set = Self::EMPTY;
        for digit in digits {
            set[digit] = cells;
        }
        set
    }

    pub(crate) fn of_digit(digit: Digit, cells: CellSet) -> Self {
        Self::product(cells, DigitSet::of(digit))
    }

    pub(crate) fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub(crate) fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub(crate) fn digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self[digit].is_empty()).collect()
    }

    pub(crate) fn digits_at(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self[digit].contains(cell)).collect()
    }

    /// Returns the candidates that at least one member of this set would rule out if it were true.
    pub(crate) fn any_foes(&self) -> Self {
        self.iter().fold(Self::EMPTY, |all, member| all | member.foes())
    }

    /// Iterates over the members, by digit and then by cell.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Candidate> + use<> {
        Digit::all()
            .zip(self.0)
            .flat_map(|(digit, cells)| cells.iter().map(move |cell| Candidate { cell, digit }))
    }

    fn zip_with(self, other: Self, combine: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        Self(std::array::from_fn(|digit| combine(self.0[digit], other.0[digit])))
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip_with(other, CellSet::bitor)
    }
}

impl BitOrAssign for CandidateSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip_with(other, CellSet::bitand)
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip_with(other, CellSet::sub)
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl From<Candidate> for CandidateSet {
    fn from(candidate: Candidate) -> Self {
        Self::of_digit(candidate.digit, CellSet::of(candidate.cell))
    }
}
