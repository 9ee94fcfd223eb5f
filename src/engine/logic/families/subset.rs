//! Pairs, triples and quads. A *naked* subset is some cells of a house that have only as many
//! candidate digits as cells. A *hidden* subset is some digits that have only as many places in a
//! house as digits.

use super::choices::{cell_items, each_choice};
use super::prelude::*;

#[derive(Debug)]
struct Naked(Subset);

#[derive(Debug)]
struct Hidden(Subset);

#[derive(Clone, Copy, Debug)]
struct Subset {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

pub(in crate::engine::logic) fn naked(finds: &mut Finds, size: usize) {
    let board = finds.board;
    let is_small = |&cell: &Cell| (2..=size).contains(&board.options(cell).len());
    let small: CellSet = board.open().iter().filter(is_small).collect();
    for house in House::all().filter(|house| (house.cells() & small).len() >= size) {
        let items = cell_items(board, house.cells() & small);
        each_choice(
            &items,
            size,
            |digits| digits.len() <= size,
            |cells, digits| {
                // Cells that share two houses are reported once, and clear both.
                if cells.shared_houses().first() == Some(house) {
                    let forbidden = CandidateSet::product(cells.common_peers(), digits);
                    finds.forbid(finds.floor(), forbidden, Naked(Subset { house, cells, digits }));
                }
            },
        );
    }
}

/// Finds hidden subsets of `size` digits. A subset that leaves a hidden single in its house at once
/// is rated at the technique's floor, and any other at `usual`.
pub(in crate::engine::logic) fn hidden(finds: &mut Finds, size: usize, usual: Rating) {
    let board = finds.board;
    let mut items = Vec::with_capacity(Digit::COUNT);
    // A subset that fills its house removes nothing.
    for house in House::all().filter(|house| (house.cells() & board.open()).len() > size) {
        let places = |digit: Digit| board.places_in(house, digit);
        items.clear();
        for digit in Digit::all().filter(|&digit| (2..=size).contains(&places(digit).len())) {
            items.push((DigitSet::of(digit), places(digit)));
        }
        each_choice(
            &items,
            size,
            |cells| cells.len() <= size,
            |digits, cells| {
                let leaves_single = |other: Digit| (places(other) - cells).only().is_some();
                let direct = (board.options_of(cells) - digits).iter().any(leaves_single);
                let rating = if direct { finds.floor() } else { usual };
                finds.forbid(
                    rating,
                    CandidateSet::product(cells, !digits),
                    Hidden(Subset { house, cells, digits }),
                );
            },
        );
    }
}

impl Subset {
    fn diagram(&self, step: &Step) -> Diagram {
        let trues = *step.board().candidates() & CandidateSet::product(self.cells, self.digits);
        Diagram { region: self.house.cells(), digits: DigitSet::ALL, ..Diagram::of(trues) }
    }
}

impl Pattern for Naked {
    fn premise(&self) -> CandidateSet {
        CandidateSet::product(self.0.cells, !self.0.digits)
    }

    fn size(&self) -> usize {
        self.0.cells.len()
    }

    fn explain(&self, step: &Step) -> Explanation {
        let Subset { house, cells, digits } = self.0;
        let (count, houses) = (words::number(cells.len()), cells.shared_houses());
        Explanation {
            clue: format!(
                "There is {}: {count} cells of a house with only {count} candidates between them.",
                words::a_pattern(step.technique().title())
            ),
            whereabouts: format!("Look at {house}, for the digits {}.", and(digits)),
            why: vec![
                format!("{} can only be {}.", and(cells), or(digits)),
                format!(
                    "Those {count} cells need {} digits, so no other cell of {} can have one.",
                    words::all(cells.len()),
                    or(houses)
                ),
                format!("So {}.", cannot_be(step.victims())),
            ],
            diagram: Diagram { cover: houses.cells(), ..self.0.diagram(step) },
            ..Explanation::default()
        }
    }
}

impl Pattern for Hidden {
    fn premise(&self) -> CandidateSet {
        CandidateSet::product(self.0.house.cells() - self.0.cells, self.0.digits)
    }

    fn size(&self) -> usize {
        self.0.cells.len()
    }

    fn explain(&self, step: &Step) -> Explanation {
        let Subset { house, cells, digits } = self.0;
        let count = words::number(cells.len());
        Explanation {
            clue: format!(
                "There is {}: {count} digits with only {count} places in a house between them.",
                words::a_pattern(step.technique().title())
            ),
            whereabouts: format!("Look at {house}. Where can {} go?", and(digits)),
            why: vec![
                format!("In {house}, the digits {} can only go in {}.", and(digits), and(cells)),
                format!(
                    "Those {count} digits fill {} cells, and leave no room for another.",
                    words::all(cells.len())
                ),
                format!("So {}.", cannot_be(step.victims())),
            ],
            diagram: self.0.diagram(step),
            ..Explanation::default()
        }
    }
}
