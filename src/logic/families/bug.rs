//! The bivalue universal grave: a board on which every open cell has two candidates, and every
//! candidate two places in each house, has no solution or several. So some extra candidate is true.

use super::prelude::*;

#[derive(Debug)]
struct Grave {
    digit: Digit,
    extras: CellSet,
    open: CellSet,
}

pub(in crate::logic) fn find(finds: &mut Finds) {
    let board = finds.board;
    let extras = board.cells_with_options(3);
    if extras.is_empty() || extras | board.cells_with_options(2) != board.open() {
        return;
    }
    for digit in Digit::all().filter(|&digit| extras.is_subset(board.places(digit))) {
        let rest = *board.candidates() - CandidateSet::of_digit(digit, extras);
        let twice_or_never = |house: House| {
            Digit::all().all(|each| matches!((rest[each] & house.cells()).len(), 0 | 2))
        };
        if House::all().all(twice_or_never) {
            let grave = Grave { digit, extras, open: board.open() };
            match extras.only() {
                Some(cell) => finds.place(finds.floor(), Candidate::new(cell, digit), grave),
                None => finds.forbid(
                    finds.floor().plus(1),
                    CandidateSet::of_digit(digit, extras.common_peers()),
                    grave,
                ),
            }
        }
    }
}

impl Pattern for Grave {
    fn premise(&self) -> CandidateSet {
        CandidateSet::product(self.open, DigitSet::ALL)
    }

    fn size(&self) -> usize {
        3 + self.extras.len()
    }

    fn explain(&self, step: &Step) -> Explanation {
        let Self { digit, extras, .. } = *self;
        let mut why = vec![
            format!("Every empty cell has two candidates, except {}.", and(extras)),
            format!(
                "Without the {digit} there, every candidate would have exactly two places in each of its \
                 houses. Any solution could then be flipped into a second one, and the puzzle has only one."
            ),
            format!("So {} is {digit}.", or(extras)),
        ];
        why.extend(
            step.placement()
                .is_none()
                .then(|| format!("Whichever it is, {}.", cannot_be(step.victims()))),
        );
        Explanation {
            clue: "There is a BUG: nearly every empty cell has two candidates.".into(),
            whereabouts: format!(
                "Look at {}. One candidate there appears three times in a house, where all others appear twice.",
                and(extras)
            ),
            why,
            diagram: Diagram {
                region: extras,
                digits: DigitSet::ALL,
                ..Diagram::of(CandidateSet::of_digit(digit, extras))
            },
            ..Explanation::default()
        }
    }
}
