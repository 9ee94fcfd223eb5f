//! The parts that chains are made of.
//!
//! A *node* is the claim that a digit is in a cell or, for a *group*, in one of the cells where a box
//! and a line cross. A *strong link* joins two nodes of which at least one is true. Two nodes that
//! cannot both be true are *foes*.

use super::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) digit: Digit,
    pub(super) cells: CellSet,
    /// The cells that see all of `cells`.
    sees: CellSet,
}

impl Node {
    fn new(digit: Digit, cells: CellSet) -> Self {
        Self { digit, cells, sees: cells.common_peers() }
    }

    /// The candidate, unless this is a group.
    pub(super) fn single(&self) -> Option<Candidate> {
        self.cells.only().map(|cell| Candidate::new(cell, self.digit))
    }

    pub(super) fn candidates(&self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.cells)
    }

    pub(super) fn is_foe_of(&self, other: &Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(self.sees)
        } else {
            self.cells == other.cells && self.single().is_some()
        }
    }

    /// The cells in which this node, if true, rules out that digit.
    fn rules_out(&self, digit: Digit) -> CellSet {
        match self.single() {
            _ if digit == self.digit => self.sees,
            Some(_) => self.cells,
            None => CellSet::EMPTY,
        }
    }

    /// What is false if either node is true.
    pub(super) fn common_foes(&self, other: &Self) -> CandidateSet {
        let mut foes = CandidateSet::EMPTY;
        Digit::all().for_each(|digit| foes[digit] = self.rules_out(digit) & other.rules_out(digit));
        foes
    }

    /// A quick test that [`Self::common_foes`] may hold something that is on the board.
    pub(super) fn may_share_foes(&self, other: &Self, board: &Board) -> bool {
        let shared = |digit: Digit| {
            (self.rules_out(digit) & other.rules_out(digit)).intersects(board.places(digit))
        };
        self.cells == other.cells || shared(self.digit) || shared(other.digit)
    }
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) from: Node,
    pub(super) to: Node,
    /// The house in which the digit has no other place; none for the two candidates of a cell.
    pub(super) house: Option<House>,
}

impl Link {
    pub(super) fn is_grouped(&self) -> bool {
        self.from.single().is_none() || self.to.single().is_none()
    }

    /// The candidates of its house or cell.
    pub(super) fn premise(&self) -> CandidateSet {
        match self.house {
            Some(house) => CandidateSet::of_digit(self.from.digit, house.cells()),
            None => CandidateSet::product(self.from.cells, DigitSet::ALL),
        }
    }

    /// From this candidate of a cell to its only other one.
    pub(super) fn in_cell(board: &Board, cell: Cell, digit: Digit) -> Option<Self> {
        let other = (board.options(cell) - digit).only()?;
        let node = |digit| Node::new(digit, CellSet::of(cell));
        Some(Self { from: node(digit), to: node(other), house: None })
    }

    /// The links of every cell with two candidates, both ways round.
    pub(super) fn in_cells(board: &Board) -> Vec<Self> {
        let candidates = board.within(board.cells_with_options(2)).iter();
        candidates
            .filter_map(|Candidate { cell, digit }| Self::in_cell(board, cell, digit))
            .collect()
    }

    /// The links of a digit in every house, both ways round.
    pub(super) fn in_houses(board: &Board, digit: Digit, with_groups: bool) -> Vec<Self> {
        let mut links: Vec<Self> = Vec::new();
        for house in House::all() {
            let places = board.places_in(house, digit);
            let (count, start) = (places.len(), links.len());
            let mut split = |part: CellSet| {
                for (from, to) in [(part, places - part), (places - part, part)] {
                    if !links[start..].iter().any(|link| link.from.cells == from) {
                        links.push(Self {
                            from: Node::new(digit, from),
                            to: Node::new(digit, to),
                            house: Some(house),
                        });
                    }
                }
            };
            if count == 2 {
                places.first().into_iter().for_each(|cell| split(CellSet::of(cell)));
            } else if with_groups && count > 2 {
                let crossing: HouseSet = places.iter().flat_map(Cell::houses).collect();
                let is_node = |cells: CellSet| cells.shared_houses().len() > 1;
                let parts = (crossing - house).iter().map(|other| places & other.cells());
                parts.filter(|&part| is_node(part) && is_node(places - part)).for_each(split);
            }
        }
        links
    }
}
