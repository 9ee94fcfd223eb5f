//! What a step says and shows.

use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet};

/// A step in three stages, each of which gives away more.
#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    /// Where to look.
    pub(crate) look: String,
    /// What to look for there.
    pub(crate) seek: String,
    /// The reasoning, a paragraph an entry.
    pub(crate) why: Vec<String>,
    pub(crate) diagram: Diagram,
}

/// What a candidate does in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Part of the pattern; in a chain, one that is taken to be true.
    Key,
    /// Its counterpart: a fin, the other colour, one that a chain takes to be false.
    Counter,
}

/// The reasoning as marks on the board. The step itself supplies what it places and removes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Diagram {
    /// Where to look.
    pub(crate) region: CellSet,
    /// The other houses involved, such as those that lose a candidate.
    pub(crate) cover: CellSet,
    /// The cells of the pattern.
    pub(crate) cells: CellSet,
    /// Empty cells that the digit in question cannot go in.
    pub(crate) crossed: CellSet,
    /// The digits whose candidates must be in view to follow the reasoning.
    pub(crate) digits: DigitSet,
    pub(crate) keys: CandidateSet,
    pub(crate) counters: CandidateSet,
    /// Letters that give the order of a chain, or tell groups apart. The words use them too.
    pub(crate) labels: Vec<(Cell, char)>,
}

impl Diagram {
    /// A diagram of these key candidates, their cells and their digits.
    pub(super) fn of(keys: CandidateSet) -> Self {
        let digits = keys.iter().map(|key| key.digit).collect();
        Self { cells: keys.cells(), digits, keys, ..Self::default() }
    }

    /// Labels the cells of the first group A, those of the second B, and so on.
    pub(super) fn lettering(groups: impl IntoIterator<Item = CellSet>) -> Vec<(Cell, char)> {
        let label = |(index, cells): (usize, CellSet)| {
            cells.iter().map(move |cell| (cell, super::words::letter(index)))
        };
        groups.into_iter().enumerate().flat_map(label).collect()
    }

    pub(crate) fn role(&self, candidate: Candidate) -> Option<Role> {
        let key = self.keys.contains(candidate).then_some(Role::Key);
        key.or(self.counters.contains(candidate).then_some(Role::Counter))
    }

    pub(crate) fn label(&self, cell: Cell) -> Option<char> {
        self.labels.iter().find(|(labelled, _)| *labelled == cell).map(|&(_, label)| label)
    }
}
