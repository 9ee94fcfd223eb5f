//! Two cells with two candidates each, the *pincers*, of which one must take the digit they share.

use super::alternating::Chain;
use super::link::Link;
use super::prelude::*;

#[derive(Debug)]
struct Wing {
    pivot: Cell,
    pincers: [Cell; 2],
    digit: Digit,
}

/// An XY-wing has a pivot with two candidates. That of an XYZ-wing has the shared digit too.
pub(in crate::logic) fn pivoted(finds: &mut Finds, pivot_options: usize) {
    let board = finds.board;
    let pairs = board.cells_with_options(2);
    for pivot in board.cells_with_options(pivot_options) {
        let near = pairs & pivot.peers();
        for (first, second) in
            near.iter().flat_map(|first| near.iter().map(move |second| (first, second)))
        {
            let (one, other) = (board.options(first), board.options(second));
            let Some(digit) = (one & other).only().filter(|_| first < second) else { continue };
            if board.options(pivot) - digit == one ^ other {
                let holders = CellSet::from_iter([pivot, first, second]) & board.places(digit);
                let forbidden = CandidateSet::of_digit(digit, holders.common_peers());
                finds.forbid(
                    finds.floor(),
                    forbidden,
                    Wing { pivot, pincers: [first, second], digit },
                );
            }
        }
    }
}

/// Pincers with the same candidates, which cannot both take one of them: a house would be left without it.
pub(in crate::logic) fn w_wing(finds: &mut Finds) {
    let seek = "Two of those cells have the same two candidates. The other two are the only places for one of those digits in a house.";
    let board = finds.board;
    let pincers = Link::in_cells(board);
    for digit in Digit::all() {
        for bridge in Link::in_houses(board, digit, false) {
            let reaches =
                |first: &&Link| first.to.digit == digit && first.to.is_foe_of(&bridge.from);
            for first in pincers.iter().filter(reaches) {
                for last in pincers
                    .iter()
                    .filter(|last| last.from.digit == digit && bridge.to.is_foe_of(&last.from))
                {
                    if first.from.digit == last.to.digit && first.from.cells < last.to.cells {
                        Chain::new(vec![*first, bridge, *last], seek).offer(finds.floor(), finds);
                    }
                }
            }
        }
    }
}

impl Wing {
    fn cells(&self) -> CellSet {
        self.pincers.into_iter().chain([self.pivot]).collect()
    }
}

impl Pattern for Wing {
    fn premise(&self) -> CandidateSet {
        CandidateSet::product(self.cells(), DigitSet::ALL)
    }

    fn explain(&self, step: &Step) -> Explanation {
        let Self { pivot, pincers, digit } = *self;
        let (board, cells) = (step.board(), self.cells());
        let mut why = vec![format!("{pivot} (A) is {}.", or(board.options(pivot)))];
        for (pincer, letter) in pincers.into_iter().zip(['B', 'C']) {
            why.push(format!(
                "If A is {}, then {pincer} ({letter}) is {digit}.",
                board.options(pincer) - digit
            ));
        }
        let holders = if board.options(pivot).contains(digit) { "A, B or C" } else { "B or C" };
        why.push(format!(
            "So {holders} is {digit}. Whichever it is, {}.",
            cannot_be(step.victims())
        ));
        let keys = CandidateSet::of_digit(digit, cells & board.places(digit));
        Explanation {
            look: format!("Look at {pivot}, and the cells with two candidates that it sees."),
            seek: format!(
                "Try each candidate of {pivot} in turn. They all lead to the same digit nearby."
            ),
            why,
            diagram: Diagram {
                region: CellSet::of(pivot),
                cells,
                digits: DigitSet::ALL,
                counters: board.within(cells) - keys,
                labels: Diagram::lettering([pivot, pincers[0], pincers[1]].map(CellSet::of)),
                ..Diagram::of(keys)
            },
        }
    }
}
