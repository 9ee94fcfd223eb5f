//! What a step says and shows.

use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet};

/// A step in three stages, each of which gives away more.
#[derive(Clone, Debug, Default)]
pub(crate) struct Explanation {
    /// The name of this very pattern, which may say more than its technique's.
    pub(crate) title: String,
    /// What to look for, without the cells. For a single, it is where to look.
    pub(crate) clue: String,
    pub(crate) whereabouts: String,
    /// The reasoning, a paragraph an entry.
    pub(crate) why: Vec<String>,
    /// A chain in Eureka notation.
    pub(crate) notation: Option<String>,
    pub(crate) diagram: Diagram,
}

/// What a candidate does in a pattern. Each role means the same in every technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It is true, in the case being followed, or one of its like is.
    True,
    /// It is false in the case being followed.
    False,
    /// It is part of the pattern in some other way.
    Support,
}

/// A line between two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) from: Candidate,
    pub(crate) to: Candidate,
    /// Strong: if one is false, the other is true. Weak: if one is true, the other is false.
    pub(crate) is_strong: bool,
}

/// What one paragraph of a chain or net adds to the picture.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stop {
    pub(crate) trues: CandidateSet,
    pub(crate) falses: CandidateSet,
    pub(crate) supports: CandidateSet,
    pub(crate) lines: Vec<Line>,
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
    /// Parts of the pattern, which the words call A, B and so on. A cell may be in two.
    pub(crate) groups: Vec<CellSet>,
    /// Empty cells that the digit in question cannot go in.
    pub(crate) crossed: CellSet,
    /// The digits whose candidates must be in view to follow the reasoning.
    pub(crate) digits: DigitSet,
    pub(crate) trues: CandidateSet,
    pub(crate) supports: CandidateSet,
    pub(crate) lines: Vec<Line>,
    /// For reasoning that is walked through, a stop for each paragraph.
    pub(crate) walk: Vec<Stop>,
    /// Letters that the words use too.
    pub(crate) labels: Vec<(Cell, char)>,
}

impl Diagram {
    /// A diagram of these candidates, of which some must be true, and their cells and digits.
    pub(super) fn of(trues: CandidateSet) -> Self {
        Self { cells: trues.cells(), digits: trues.digits(), trues, ..Self::default() }
    }

    /// Labels the cells of the first group A, those of the second B, and so on.
    pub(super) fn lettering(groups: impl IntoIterator<Item = CellSet>) -> Vec<(Cell, char)> {
        let mut labels = Vec::new();
        for (index, cells) in groups.into_iter().enumerate() {
            labels.extend(cells.iter().map(|cell| (cell, super::words::letter(index))));
        }
        labels
    }

    /// The same diagram with these groups, each lettered.
    pub(super) fn with_groups(self, groups: Vec<CellSet>) -> Self {
        Self { labels: Self::lettering(groups.iter().copied()), groups, ..self }
    }

    /// Takes out the marks and lines that would give away which candidates the step removes.
    pub(crate) fn hide_conclusion(&mut self, victims: CandidateSet) {
        self.lines.retain(|line| !victims.contains(line.to));
        for stop in &mut self.walk {
            stop.lines.retain(|line| !victims.contains(line.to));
            stop.falses = stop.falses - victims;
        }
    }

    /// Every candidate that has a role.
    pub(crate) fn marked(&self) -> CandidateSet {
        self.roles(usize::MAX)
            .into_iter()
            .fold(CandidateSet::EMPTY, |all, (_, marked)| all | marked)
    }

    /// The candidates of each role, after so many stops of the walk. Later ones take precedence.
    pub(crate) fn roles(&self, stops: usize) -> Vec<(Role, CandidateSet)> {
        let walked = self.walk.iter().take(stops);
        let supports = walked.clone().fold(self.supports, |all, stop| all | stop.supports);
        let mut roles = vec![(Role::Support, supports), (Role::True, self.trues)];
        for stop in walked {
            roles.extend([(Role::False, stop.falses), (Role::True, stop.trues)]);
        }
        roles
    }
}

impl Line {
    /// Between two sets of candidates, it joins the two that are nearest.
    pub(super) fn between(from: CandidateSet, to: CandidateSet, is_strong: bool) -> Option<Self> {
        let pairs =
            from.iter().flat_map(|from| to.iter().map(move |to| Self { from, to, is_strong }));
        pairs.min_by_key(|Self { from, to, .. }| {
            from.cell.row().abs_diff(to.cell.row()) + from.cell.column().abs_diff(to.cell.column())
        })
    }

    /// Weak lines from each of these ends to the victims, unless they would be too many to read.
    pub(super) fn to_victims(ends: &[CandidateSet], victims: CandidateSet) -> Vec<Self> {
        const MOST_VICTIMS: usize = 2;
        let mut lines = Vec::new();
        for victim in victims.iter().take(MOST_VICTIMS) {
            lines.extend(ends.iter().filter_map(|&end| Self::between(end, victim.into(), false)));
        }
        lines
    }
}
