//! Restores the notes that a digit removed, when that digit is erased or overtyped.
//!
//! A digit *covers* all the candidates of its own cell, and the same digit in each cell that it
//! sees. When a candidate loses a cover, the history is searched for the last time that it had only
//! the covers which it has now, and it gets the marks that it had then. Nothing extra is stored for
//! this, so it works in any save.

use super::history::History;
use super::moves::{CellChange, Move, MoveKind};
use super::player_grid::{CellState, PlayerGrid};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, DigitSet, Grid};

/// Restores in `grid` the notes and corner marks of the candidates that an edit has uncovered.
/// `grid` must be the current grid of `history` with that edit applied but not yet committed.
pub(super) fn give_back(history: &History, grid: &mut PlayerGrid) {
    let mut earlier = *history.grid();
    let digits = grid.digits();
    let mut waiting = uncovered(&earlier.digits(), &digits);
    let mut emptied = earlier.digits().filled() - digits.filled();
    let candidates = grid.candidates();
    let freed = waiting & candidates;
    // `unlisted` ends up as the freed candidates whose cell had no full list when they were last
    // uncovered. A list made since lacks them only because of the digit, so their absence must not
    // count as an elimination.
    let mut unlisted = freed;

    for made in history.made().iter().rev() {
        if waiting.is_empty() || matches!(made.kind, MoveKind::ClearNotes | MoveKind::Restart) {
            break;
        }
        waiting = waiting - CandidateSet::product(cleared_cells(made), DigitSet::ALL);
        made.revert(&mut earlier);
        if made.changes.iter().all(|change| change.before.entry == change.after.entry) {
            continue;
        }
        let earlier_digits = earlier.digits();
        for cell in emptied - earlier_digits.filled() {
            grid[cell].has_full_list = earlier[cell].has_full_list;
        }
        emptied = emptied & earlier_digits.filled();

        for candidate in waiting.iter() {
            let (then, now) = (covers(&earlier_digits, candidate), covers(&digits, candidate));
            if !then.is_subset(now) {
                continue;
            }
            waiting = waiting - candidate.into();
            // If a newer digit covers the candidate, its marks come back when that digit goes.
            if then == now {
                copy_marks(&earlier[candidate.cell], &mut grid[candidate.cell], candidate);
            }
            if earlier[candidate.cell].has_full_list {
                unlisted = unlisted - candidate.into();
            }
        }
    }
    for Candidate { cell, digit } in unlisted.iter() {
        if grid[cell].has_full_list {
            grid[cell].notes.insert(digit);
        }
    }
}

/// Returns the filled cells that cover the candidate: its own cell, and peers that hold its digit.
fn covers(digits: &Grid, Candidate { cell, digit }: Candidate) -> CellSet {
    (digits.cells_with(digit) & cell.peers()) | (digits.filled() & CellSet::of(cell))
}

/// Returns the candidates that lose a cover between `before` and `after`, in cells that end empty.
fn uncovered(before: &Grid, after: &Grid) -> CandidateSet {
    let mut uncovered = CandidateSet::EMPTY;
    for Candidate { cell, digit } in before.entries() {
        if after[cell] != Some(digit) {
            uncovered |= CandidateSet::product(CellSet::of(cell), DigitSet::ALL);
            uncovered |= CandidateSet::product(cell.peers(), DigitSet::of(digit));
        }
    }
    uncovered & CandidateSet::product(!after.filled(), DigitSet::ALL)
}

/// Returns the cells whose notes the move erased. The player chose to remove those notes, so they
/// are never restored.
fn cleared_cells(made: &Move) -> CellSet {
    let mut cleared = CellSet::EMPTY;
    for CellChange { cell, before, after } in &made.changes {
        let is_blank = after.notes.is_empty() && after.corner_marks.is_empty();
        if made.kind == MoveKind::Erase && before.entry.is_none() && is_blank {
            cleared.insert(*cell);
        }
    }
    cleared
}

/// Copies the candidate's note, note colour and corner mark from one state of its cell to another.
/// A full list does not get back a note that a hint has disproved.
fn copy_marks(from: &CellState, to: &mut CellState, Candidate { digit, .. }: Candidate) {
    let is_disproved = to.has_full_list && to.ruled_out.contains(digit);
    if from.notes.contains(digit) && !is_disproved {
        to.notes.insert(digit);
        to.note_colours[digit.index()] = from.note_colours[digit.index()];
    }
    if from.corner_marks.contains(digit) {
        to.corner_marks.insert(digit);
    }
}
