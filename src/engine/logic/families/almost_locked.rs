//! ALS-XZ and ALS-XY-wing: two or three almost locked sets in a row, each bound to the next.
//!
//! The bonds leave one of the two end sets short of a digit, so it must use all of its others. A
//! candidate that sees all of its digit's places in both end sets is therefore false.

use super::prelude::*;
use super::set::{Scouted, Set};

/// Almost locked sets in a row, each bound to the next.
#[derive(Debug)]
struct BoundSets {
    sets: Vec<Set>,
    /// The digits that bind each set to the next.
    bonds: Vec<DigitSet>,
}

/// Returns the rating of an ALS-XZ whose sets have these numbers of cells. Where one set is a
/// single cell, the scale rates the pattern as a wing, which is lower.
pub(super) fn xz_rating(smaller: usize, larger: usize) -> Rating {
    match (smaller, larger) {
        (1, ..=3) => Rating(55),
        (1, 4) => Rating(63),
        (1, 5) => Rating(66),
        _ => Rating(75).plus(smaller + larger - 4),
    }
}

pub(in crate::engine::logic) fn xz(finds: &mut Finds) {
    let board = finds.board;
    let sets = finds.sets();
    for (index, first) in sets.iter().enumerate() {
        let sizes = (first.size..9).take_while(|&size| finds.wants(xz_rating(first.size, size)));
        let Some(largest) = sizes.last() else { return };
        let later = Scouted::up_to(&sets[index + 1..], largest);
        for second in later.iter().filter(|second| first.may_bind(second)) {
            let rating = xz_rating(first.size, second.size);
            let bonds = first.bonds(second, board);
            let victims = match bonds.len() {
                _ if first.set.cells.intersects(second.set.cells) => None,
                1 => first.victims_with(second, !bonds),
                // Each set gets one of the two bonds, and so must use all of its other digits.
                2 => {
                    let either =
                        (first.sees | second.sees) & CandidateSet::product(CellSet::ALL, !bonds);
                    Some(either | (first.sees & second.sees))
                }
                _ => None,
            };
            if let Some(victims) = victims {
                finds.forbid(
                    rating,
                    victims,
                    BoundSets { sets: vec![first.set, second.set], bonds: vec![bonds] },
                );
            }
        }
    }
}

pub(in crate::engine::logic) fn xy_wing(finds: &mut Finds) {
    let board = finds.board;
    let sets = finds.sets();
    for pivot in sets {
        let others = sets
            .iter()
            .filter(|other| pivot.may_bind(other) && !other.set.cells.is_subset(pivot.set.cells));
        let wings =
            others.flat_map(|wing| pivot.bonds(wing, board).iter().map(move |bond| (wing, bond)));
        let wings = Vec::from_iter(wings);
        for (index, &(first, x)) in wings.iter().enumerate() {
            for &(last, y) in &wings[index + 1..] {
                let rating = finds.floor().plus((pivot.size + first.size + last.size) / 6);
                if !finds.wants(rating) {
                    break;
                }
                if let Some(victims) = first.victims_with(last, DigitSet::ALL - x - y)
                    && x != y
                    && finds.is_news(None, victims)
                {
                    let bonds = vec![DigitSet::of(x), DigitSet::of(y)];
                    finds.forbid(
                        rating,
                        victims,
                        BoundSets { sets: vec![first.set, pivot.set, last.set], bonds },
                    );
                }
            }
        }
    }
}

impl BoundSets {
    fn cells(&self) -> CellSet {
        self.sets.iter().flat_map(|set| set.cells).collect()
    }
}

impl Pattern for BoundSets {
    fn premise(&self) -> CandidateSet {
        CandidateSet::product(self.cells(), DigitSet::ALL)
    }

    fn size(&self) -> usize {
        2 * self.cells().len()
    }

    fn explain(&self, step: &Step) -> Explanation {
        let board = step.board();
        let mut why = Vec::new();
        for (index, set) in self.sets.iter().enumerate() {
            why.push(set.describe(index));
        }

        let mut diagram =
            Diagram { region: self.cells(), digits: DigitSet::ALL, ..Diagram::default() };
        for (index, &bond) in self.bonds.iter().enumerate() {
            let [one, other] = [index, index + 1].map(words::letter);
            for digit in bond {
                why.push(format!(
                    "Every {digit} of {one} sees every {digit} of {other}, so {one} or {other} goes without {digit}."
                ));
                let [from, to] = [index, index + 1]
                    .map(|set| self.sets[set].candidates(DigitSet::of(digit), board));
                diagram.supports |= from | to;
                diagram.lines.extend(Line::between(from, to, false));
            }
        }

        let lost = step.victims().digits();
        let victims = cannot_be(step.victims());
        let is_doubly_bound = self.bonds[0].len() == 2;
        let ends = [self.sets[0], self.sets[self.sets.len() - 1]];
        diagram.trues = ends[0].candidates(lost, board) | ends[1].candidates(lost, board);
        let sees_all =
            format!("{} all of those, so {victims}.", words::sees(step.victims().cells()));
        why.push(match self.sets.len() {
            _ if is_doubly_bound => format!(
                "Neither can go without both, so each takes one of the two, and all of its other digits. \
                 A cell that sees all of a group's places for such a digit loses it: {victims}."
            ),
            2 => format!(
                "It then needs all its other digits, so one of the {0}s of A and B is true. {sees_all}",
                and(lost)
            ),
            _ => format!(
                "B needs one of the two, so A or C goes without, and needs its {}. {sees_all}",
                and(lost)
            ),
        });
        let title = if is_doubly_bound { "Doubly linked ALS-XZ" } else { step.technique().title() };
        Explanation {
            title: title.into(),
            clue: format!(
                "{} It has {} groups of cells, each in one house, with one more digit than cells.",
                words::there_is(title, lost),
                words::number(self.sets.len())
            ),
            whereabouts: format!(
                "Look at {}. Find a digit that two groups cannot both have.",
                and(self.cells())
            ),
            why,
            notation: None,
            diagram: diagram.with_groups(self.sets.iter().map(|set| set.cells).collect()),
        }
    }
}
