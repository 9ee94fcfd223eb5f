//! Reading saves of version 1, which did not store which cells had a full list of notes. That is
//! worked out from the kind of each move as it is replayed.

use crate::engine::grid::Cell;
use crate::play::game::{CellState, History, MoveKind};

/// Works out `has_full_list`, which version 1 did not store, for each of `cells`. They are the
/// changes that a move of this `kind` makes after `history`.
pub(super) fn mark_full_lists(kind: MoveKind, cells: &mut [(Cell, CellState)], history: &History) {
    let before = history.grid();
    let mut after = *before;
    for &(cell, state) in cells.iter() {
        after[cell] = state;
    }
    let changes_digits = after.digits() != before.digits();
    for (cell, state) in cells {
        let has_notes = !state.notes.is_empty();
        let was = before[*cell];
        state.has_full_list = match kind {
            _ if state.entry.is_some() => false,
            MoveKind::Setup => after.notes().cells() == after.empty_cells(),
            MoveKind::FillNotes | MoveKind::Restart => has_notes,
            MoveKind::Return | MoveKind::Rewind => was_full_when_last_like(*cell, *state, history),
            // A hint that adds notes without taking a digit out has refilled them.
            MoveKind::Hint if !changes_digits && !state.notes.is_subset(was.notes) => true,
            // Only automatic notes fill a cell as its digit goes.
            _ if was.entry.is_some() => has_notes,
            MoveKind::Note | MoveKind::Erase => was.has_full_list && has_notes,
            _ => was.has_full_list,
        };
    }
}

/// Returns whether the cell's notes were a full list the last time that it was otherwise in this
/// state. A move that goes back to an earlier position restores that flag too.
fn was_full_when_last_like(cell: Cell, state: CellState, history: &History) -> bool {
    let changes = history.made().iter().rev().flat_map(|made| &made.changes);
    let mut earlier = changes.filter(|change| change.cell == cell).map(|change| change.before);
    let alike = earlier.find(|&old| CellState { has_full_list: false, ..old } == state);
    alike.is_some_and(|old| old.has_full_list)
}
