//! Cells where a box and a line cross, with partners in each house, that have only as many digits to
//! use as there are cells.

use super::choices::{cell_items, each_choice};
use super::prelude::*;

/// Cells of one house, outside the core.
#[derive(Clone, Copy, Debug)]
struct Partners {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

#[derive(Debug)]
struct SueDeCoq {
    core: CellSet,
    partners: [Partners; 2],
}

pub(in crate::logic) fn find(finds: &mut Finds) {
    let board = finds.board;
    let (boxes, lines) = (House::all().take(9), House::all().skip(9));
    for (home, line) in boxes.flat_map(|home| lines.clone().map(move |line| (home, line))) {
        let crossing = cell_items(board, home.cells() & line.cells());
        for size in 2..=crossing.len() {
            each_choice(
                &crossing,
                size,
                |_| true,
                |core, digits| {
                    if digits.len() >= size + 2 {
                        pair_up(finds, core, digits, [home, line]);
                    }
                },
            );
        }
    }
}

fn pair_up(finds: &mut Finds, core: CellSet, digits: DigitSet, houses: [House; 2]) {
    let [in_box, in_line] = houses.map(|house| partners(finds.board, house, core, digits));
    for (&first, &second) in
        in_box.iter().flat_map(|first| in_line.iter().map(move |second| (first, second)))
    {
        // A digit outside the core may be used once in each house, so it counts once for each.
        let supply = digits.len() + (first.digits - digits).len() + (second.digits - digits).len();
        let cells = core | first.cells | second.cells;
        if !(first.digits & second.digits).intersects(digits)
            && !first.cells.intersects(second.cells)
            && supply == cells.len()
        {
            let forbidden = |own: Partners, other: Partners| {
                CandidateSet::product(
                    own.house.cells() - core - own.cells,
                    own.digits | (digits - other.digits),
                ) - CandidateSet::product(other.cells, DigitSet::ALL)
            };
            let rating = finds.floor().plus(cells.len() - 4);
            finds.forbid(
                rating,
                forbidden(first, second) | forbidden(second, first),
                SueDeCoq { core, partners: [first, second] },
            );
        }
    }
}

/// The sets of cells that must take at least one of the core's digits.
fn partners(board: &Board, house: House, core: CellSet, core_digits: DigitSet) -> Vec<Partners> {
    let items = cell_items(board, house.cells() - core);
    let mut found = Vec::new();
    for size in 1..items.len() {
        each_choice(
            &items,
            size,
            |digits| (digits - core_digits).len() < size,
            |cells, digits| {
                found.push(Partners { house, cells, digits });
            },
        );
    }
    found
}

impl SueDeCoq {
    fn cells(&self) -> CellSet {
        self.core | self.partners[0].cells | self.partners[1].cells
    }
}

impl Pattern for SueDeCoq {
    fn premise(&self) -> CandidateSet {
        CandidateSet::product(self.cells(), DigitSet::ALL)
    }

    fn explain(&self, step: &Step) -> Explanation {
        let Self { core, partners: [first, second] } = *self;
        let (board, cells) = (step.board(), self.cells());
        let counters =
            board.within(core | second.cells) & CandidateSet::product(cells, second.digits);
        let twice = first.digits & second.digits;
        let exception = if twice.is_empty() {
            String::new()
        } else {
            format!(", except {}, once in B and once in C", and(twice))
        };
        Explanation {
            look: format!("Look at where {} crosses {}.", first.house, second.house),
            seek:
                "Add cells from the box and from the line, until there are as many cells as digits."
                    .into(),
            why: vec![
                format!("{} (A) can be {}.", and(core), or(board.options_of(core))),
                format!(
                    "In {}, {} (B) can be {}.",
                    first.house,
                    and(first.cells),
                    or(first.digits)
                ),
                format!(
                    "In {}, {} (C) can be {}.",
                    second.house,
                    and(second.cells),
                    or(second.digits)
                ),
                format!(
                    "No digit can be used twice in these {} cells{exception}. That leaves just enough, so every one is used.",
                    words::number(cells.len())
                ),
                format!("So {}.", cannot_be(step.victims())),
            ],
            diagram: Diagram {
                region: first.house.cells() | second.house.cells(),
                cells,
                digits: DigitSet::ALL,
                counters,
                labels: Diagram::lettering([core, first.cells, second.cells]),
                ..Diagram::of(board.within(cells) - counters)
            },
        }
    }
}
