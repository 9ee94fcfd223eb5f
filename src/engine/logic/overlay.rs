//! A quick test for the digits on which no single-digit pattern can remove anything.
//!
//! A *layout* of a digit puts it once in every house that still needs it, ignoring the other
//! digits. A pattern of one digit can only remove a candidate that is in no layout.

use super::Board;
use crate::engine::grid::{CellSet, Digit, DigitSet, House, HouseKind};

/// Returns the digits that have a candidate which is in no layout. Fish, colouring and the like
/// need not look at other digits.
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
            // Without its peers, `cell` is the only choice in its row, so the layout includes it.
            let Some(layout) = layout(&rows[..count], places - cell.peers(), unproven) else {
                return true;
            };
            unproven = unproven - layout;
        }
        false
    };
    Digit::all().filter(is_loose).collect()
}

/// Chooses one of `places` in each of `rows` so that no two are peers, trying `preferred` cells
/// first. Returns `None` if there is no such choice.
fn layout(rows: &[CellSet], places: CellSet, preferred: CellSet) -> Option<CellSet> {
    let Some((&row, below)) = rows.split_first() else { return Some(CellSet::EMPTY) };
    let options = places & row;
    let mut cells = (options & preferred).iter().chain(options - preferred);
    cells
        .find_map(|cell| Some(layout(below, places - cell.peers(), preferred)? | CellSet::of(cell)))
}
