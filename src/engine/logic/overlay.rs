//! A quick way to tell that no pattern of a single digit can exist.

use super::Board;
use crate::engine::grid::{CellSet, Digit, DigitSet, House, HouseKind};

/// The digits with a candidate that is part of no way to place that digit alone. Fish, colouring and
/// the like can remove only such candidates, so they need not look at other digits.
pub(super) fn loose_digits(board: &Board) -> DigitSet {
    let is_loose = |&digit: &Digit| {
        let places = board.places(digit);
        let mut rows = [CellSet::EMPTY; 9];
        let open = (0..9)
            .map(|row| House::new(HouseKind::Row, row).cells())
            .filter(|row| row.intersects(places));
        let count = rows.iter_mut().zip(open).map(|(slot, row)| *slot = row).count();
        let mut unproven = places;
        while let Some(cell) = unproven.first() {
            let Some(layout) = layout(&rows[..count], places - cell.peers(), unproven) else {
                return true;
            };
            unproven = unproven - layout;
        }
        false
    };
    Digit::all().filter(is_loose).collect()
}

/// One of `places` in each row, no two of them peers, using `preferred` ones where it can.
fn layout(rows: &[CellSet], places: CellSet, preferred: CellSet) -> Option<CellSet> {
    let Some((&row, below)) = rows.split_first() else { return Some(CellSet::EMPTY) };
    let options = places & row;
    let mut cells = (options & preferred).iter().chain(options - preferred);
    cells
        .find_map(|cell| Some(layout(below, places - cell.peers(), preferred)? | CellSet::of(cell)))
}
