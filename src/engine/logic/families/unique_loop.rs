//! Unique loops and extended rectangles, which apply the unique rectangle's idea to six cells or
//! more. A loop has two digits that could be swapped, and an extended rectangle has three.

use std::sync::LazyLock;

use super::choices::{cell_items, each_choice};
use super::deadly::Shape;
use super::prelude::*;

/// The most corners that may have extra digits. With more, little can be said about any of them.
const LARGEST_ROOF: usize = 2;

pub(in crate::engine::logic) fn unique_loop(finds: &mut Finds) {
    let board = finds.board;
    let mut rest = board.cells_with_options(2);
    while let Some(anchor) = rest.first() {
        let pair = board.options(anchor);
        let holders = pair.iter().fold(board.open(), |cells, digit| cells & board.places(digit));
        // Each loop is found once, from the first of its cells that have only the pair.
        let floor = holders & rest;
        if floor.len() >= 4 {
            let roof = holders - board.cells_with_options(2);
            let start = [CellSet::of(anchor), CellSet::EMPTY];
            LoopSearch { pair, floor, roof }.extend(start, finds);
        }
        rest.remove(anchor);
    }
}

/// The search for loops on one pair of digits.
struct LoopSearch {
    pair: DigitSet,
    /// The usable cells that have only the pair.
    floor: CellSet,
    /// The cells that have the pair and other candidates too.
    roof: CellSet,
}

impl LoopSearch {
    /// Lengthens a partial loop in every way, and offers each loop of more than four cells. The
    /// cells belong to the two `sides` in turn, and the loop is closed when both are in the same
    /// houses.
    fn extend(&self, sides: [CellSet; 2], finds: &mut Finds) {
        let corners = sides[0] | sides[1];
        let houses = sides.map(|side| side.iter().flat_map(Cell::houses).collect::<HouseSet>());
        let roof = corners & self.roof;
        let Some(open_end) = (houses[0] ^ houses[1]).first() else {
            if corners.len() > 4 {
                Shape { corners, swappable: self.pair, roof }.try_escapes(finds);
            }
            return;
        };
        let lacking = usize::from(houses[0].contains(open_end));
        let usable = if roof.len() < LARGEST_ROOF { self.floor | self.roof } else { self.floor };
        for cell in (usable & open_end.cells()) - corners - sides[lacking].any_peers() {
            let mut longer = sides;
            longer[lacking].insert(cell);
            self.extend(longer, finds);
        }
    }
}

/// Every shape of an extended rectangle: three cells of a line and the three facing them in
/// another, placed so that each pair could swap digits without disturbing a box.
static FACING_TRIPLES: LazyLock<Vec<CellSet>> = LazyLock::new(|| {
    let mut shapes = Vec::new();
    for (along, across) in
        [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
    {
        for (two, are_two_together) in choose_lines(along, 2) {
            for (three, are_three_together) in choose_lines(across, 3) {
                if are_two_together || are_three_together {
                    shapes.push(two & three);
                }
            }
        }
    }
    shapes
});

/// Returns the cells of each choice of `count` parallel lines, and whether those lines run through
/// the same boxes.
fn choose_lines(kind: HouseKind, count: usize) -> Vec<(CellSet, bool)> {
    let line = |index: usize| (House::new(kind, index).cells(), 1u8 << (index / 3));
    let mut choices = Vec::new();
    each_choice(
        &Vec::from_iter((0..9).map(line)),
        count,
        |_| true,
        |cells, thirds| {
            choices.push((cells, thirds.is_power_of_two()));
        },
    );
    choices
}

pub(in crate::engine::logic) fn extended_rectangle(finds: &mut Finds) {
    let board = finds.board;
    let small = board.cells_with_options(2) | board.cells_with_options(3);
    for &corners in FACING_TRIPLES.iter() {
        if !corners.is_subset(board.open()) || (corners - small).len() > LARGEST_ROOF {
            continue;
        }
        let items = cell_items(board, corners);
        let mut triples = Vec::new();
        each_choice(
            &items,
            6 - LARGEST_ROOF,
            |digits| digits.len() <= 3,
            |_, digits| {
                if digits.len() == 3 && !triples.contains(&digits) {
                    triples.push(digits);
                }
            },
        );
        for swappable in triples {
            if corners.iter().all(|cell| (board.options(cell) & swappable).len() >= 2) {
                let has_extra = |&cell: &Cell| !board.options(cell).is_subset(swappable);
                let roof = corners.iter().filter(has_extra).collect();
                Shape { corners, swappable, roof }.try_escapes(finds);
            }
        }
    }
}
