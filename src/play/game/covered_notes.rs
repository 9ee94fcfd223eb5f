//! Giving back the notes that a digit took, when that digit is erased or overtyped.
//!
//! A digit covers all the candidates of its own cell, and the same digit in each cell that it sees. When a
//! candidate loses a cover, the history is searched for the last time that it had only the covers which it
//! has now, and it gets the marks that it had then. Nothing is stored for this, so it works in any save.

use super::history::History;
use super::moves::{CellChange, Move, MoveKind};
use super::player_grid::{CellState, PlayerGrid};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, DigitSet, Grid};

/// `grid` is the grid of `history` after an edit that has not been committed yet.
pub(super) fn give_back(history: &History, grid: &mut PlayerGrid) {
    let mut earlier = *history.grid();
    let digits = grid.digits();
    let mut waiting = uncovered(&earlier.digits(), &digits);
    let mut emptied = earlier.digits().filled() - digits.filled();
    let candidates = grid.candidates();
    let freed = waiting & candidates;
    // Candidates whose cell had no full list when they were last uncovered. A list made since lacks them
    // only because of the digit, so their absence must not pass for an elimination.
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

/// The filled cells that keep this candidate off the board.
fn covers(digits: &Grid, Candidate { cell, digit }: Candidate) -> CellSet {
    (digits.cells_with(digit) & cell.peers()) | (digits.filled() & CellSet::of(cell))
}

/// The candidates of empty cells that have lost a cover between these two grids.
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

/// The cells whose notes this move erased. The player wants none of those back.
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
