//! Pointing and claiming: a digit's places in one house all lie in a second house, so the rest of
//! the second house cannot have the digit.

use super::prelude::*;

/// A digit whose places in `base` all lie in `cover`.
#[derive(Debug)]
struct Confined {
    digit: Digit,
    base: House,
    cover: House,
}

pub(in crate::engine::logic) fn pointing(finds: &mut Finds) {
    find(finds, Rating(26), |base| base.kind() == HouseKind::Box);
}

pub(in crate::engine::logic) fn claiming(finds: &mut Finds) {
    find(finds, Rating(28), |base| base.kind() != HouseKind::Box);
}

/// Finds digits that are confined within a house that `is_base` accepts. A pattern that leaves a
/// hidden single at once, in a house of the same kind as its base, is rated at the technique's
/// floor, and any other at `usual`.
fn find(finds: &mut Finds, usual: Rating, is_base: impl Fn(&House) -> bool) {
    let board = finds.board;
    for base in House::all().filter(is_base) {
        for digit in Digit::all() {
            let places = board.places_in(base, digit);
            let Some(cover) = (places.shared_houses() - base).only() else { continue };
            let losers = cover.cells() - base.cells();
            let leaves_single = |cell: Cell| {
                (board.places_in(House::around(cell, base.kind()), digit) - losers).only().is_some()
            };
            let direct = (losers & board.places(digit)).iter().any(leaves_single);
            let rating = if direct { finds.floor() } else { usual };
            finds.forbid(
                rating,
                CandidateSet::of_digit(digit, losers),
                Confined { digit, base, cover },
            );
        }
    }
}

impl Pattern for Confined {
    fn premise(&self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.base.cells() - self.cover.cells())
    }

    fn size(&self) -> usize {
        2
    }

    fn explain(&self, step: &Step) -> Explanation {
        let Self { digit, base, cover } = *self;
        let cells = step.board().places_in(base, digit);
        Explanation {
            clue: match base.kind() {
                HouseKind::Box => {
                    format!("In one box, the {digit}s all lie in one line, and point along it.")
                }
                line => format!("In one {line}, the {digit}s all lie in one box, and claim it."),
            },
            whereabouts: format!("Look at {base}. Where can {digit} go there?"),
            why: vec![
                format!("In {base}, {digit} can only go in {cover} ({}).", or(cells)),
                format!(
                    "So no other cell of {cover} can be {digit}: {}.",
                    cannot_be(step.victims())
                ),
            ],
            diagram: Diagram {
                region: base.cells(),
                cover: cover.cells(),
                ..Diagram::of(CandidateSet::of_digit(digit, cells))
            },
            ..Explanation::default()
        }
    }
}
