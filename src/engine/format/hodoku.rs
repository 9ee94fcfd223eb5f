//! Reads and writes HoDoKu's position line: `:technique:digits:grid:deleted:…`, or `grid:deleted`.
//!
//! In the grid, `+4` is a player's digit. A deleted candidate is its digit, row and column.

use super::Fault;
use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid, Notes, Position};

/// Reads a position line. Returns `None` if the line is not of that form at all.
pub(super) fn read(line: &str) -> Option<Result<Position, Fault>> {
    let mut fields = line.trim_matches('"').split(':');
    let mut grid = fields.next()?;
    if grid.is_empty() {
        fields.next().filter(|code| code.starts_with(|symbol: char| symbol.is_ascii_digit()))?;
        grid = fields.nth(1)?;
    } else if !grid.contains('+') || grid.replace('+', "").parse::<Grid>().is_err() {
        return None;
    }
    Some(position(grid, fields.next().unwrap_or("")))
}

fn position(grid: &str, deleted: &str) -> Result<Position, Fault> {
    let digits: Grid = grid.replace('+', "").parse()?;
    let mut placed = CellSet::EMPTY;
    let mut cells = Cell::all().peekable();
    for symbol in grid.chars() {
        match (symbol, cells.peek()) {
            ('+', Some(&cell)) => placed.insert(cell),
            _ => drop(cells.next()),
        }
    }

    let deleted =
        deleted.split_whitespace().map(candidate).collect::<Result<CandidateSet, Fault>>()?;
    let notes = if deleted.is_empty() { Notes::EMPTY } else { digits.candidates() - deleted };
    match (deleted.cells() - digits.filled() - notes.cells()).first() {
        Some(cell) => Err(Fault::Unreadable(format!("every candidate of {cell} is deleted"))),
        None => Ok(Position::in_progress(digits.restricted_to(!placed), digits, notes)),
    }
}

fn candidate(triple: &str) -> Result<Candidate, Fault> {
    match triple.chars().map(Digit::from_char).collect::<Vec<_>>()[..] {
        [Some(digit), Some(row), Some(column)] => {
            Ok(Candidate::new(Cell::at(row.index(), column.index()), digit))
        }
        _ => {
            Err(Fault::Unreadable("a deleted candidate must be a digit, a row and a column".into()))
        }
    }
}

/// Writes a position line. Only candidates taken out of a full list of notes count as deleted.
pub(super) fn write(position: &Position) -> String {
    let (givens, digits, notes) = (position.givens(), position.digits(), position.notes());
    let mut line = String::from(":0000:x:");
    for cell in Cell::all() {
        line += if givens[cell] == digits[cell] { "" } else { "+" };
        line.push(digits[cell].map_or('.', Digit::to_char));
    }
    let missing = digits.candidates() - notes;
    let full_lists = position.full_lists() & (digits.candidates() & notes).cells();
    let deleted = missing.iter().filter(|gone| full_lists.contains(gone.cell));
    let triple =
        |Candidate { cell, digit }| format!("{digit}{}{}", cell.row() + 1, cell.column() + 1);
    format!("{line}:{}::", Vec::from_iter(deleted.map(triple)).join(" "))
}
