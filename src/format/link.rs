//! Links that pack a puzzle into something other than 81 cells. A link is read, never fetched.

use super::Fault;
use crate::grid::{Candidate, Cell, Digit, Grid, Notes, Position};

/// Gives nothing if the word is not such a link.
pub(super) fn read(word: &str) -> Option<Result<Position, Fault>> {
    let (site, query) = word.split_once('?')?;
    let parameter =
        |name: &str| query.split(['&', '#', '"']).find_map(|pair| pair.strip_prefix(name));
    if let Some(code) = parameter("bd=S9B") {
        return Some(
            sudokuwiki(code).ok_or_else(|| {
                Fault::Unreadable("the link's board is cut short or damaged".into())
            }),
        );
    }
    let code = parameter("s=")
        .filter(|code| site.contains("sudokuexchange") && code.contains(char::is_alphabetic))?;
    Some(sudoku_exchange(code))
}

/// Two base-36 digits a cell: a given, a placed digit plus 9, or a mask of notes plus 18.
fn sudokuwiki(code: &str) -> Option<Position> {
    (code.len() == 2 * Cell::COUNT).then_some(())?;
    let (mut givens, mut digits, mut notes) = (Grid::EMPTY, Grid::EMPTY, Notes::EMPTY);
    for cell in Cell::all() {
        match u16::from_str_radix(code.get(2 * cell.index()..2 * cell.index() + 2)?, 36).ok()? {
            given @ ..=9 => givens[cell] = Digit::new(given as u8),
            placed @ ..=18 => digits[cell] = Digit::new(placed as u8 - 9),
            noted => Digit::all()
                .filter(|digit| (noted - 18) >> digit.index() & 1 == 1)
                .for_each(|digit| notes.insert(Candidate { cell, digit })),
        }
    }
    Some(Position::in_progress(givens, digits, notes))
}

/// Base-62 digits, whose units are a cell and whose tens count the blanks after it.
fn sudoku_exchange(code: &str) -> Result<Position, Fault> {
    let mut cells = String::new();
    for symbol in code.chars() {
        match ('0'..='9').chain('A'..='Z').chain('a'..='x').position(|digit| digit == symbol) {
            Some(value) => cells += &format!("{}{}", value % 10, ".".repeat(value / 10)),
            None => cells.push(symbol),
        }
    }
    Ok(cells.parse::<Grid>()?.into())
}
