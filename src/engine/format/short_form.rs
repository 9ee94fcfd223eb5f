//! Reads Sudoku Exchange's short form, which SudokuPad uses too. Each symbol is a number, whose
//! units are a cell and whose tens count the blanks after it.

use super::Fault;
use crate::engine::grid::{Cell, Grid, Position};

const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub(super) fn read(code: &str) -> Result<Position, Fault> {
    Ok(code.chars().map(expand).collect::<String>().parse::<Grid>()?.into())
}

/// Reads SudokuPad's `scf` code, in which extras follow the cells. `x` and `w` are further rules,
/// which are refused, and `t` and `a` begin a title and an author, which are ignored.
pub(super) fn read_with_extras(code: &str) -> Result<Position, Fault> {
    let mut cells = 0;
    let end = code.find(|symbol: char| {
        let is_past = cells >= Cell::COUNT || symbol == '*';
        cells += expand(symbol).len();
        is_past
    });
    let (grid, extras) = code.split_at(end.unwrap_or(code.len()));
    // In a title, two stars stand for one.
    for extra in extras.replace("**", " ").split('*') {
        match extra.chars().next() {
            None | Some('t' | 'a') => {}
            Some('x') => return Err(Fault::Variant("Diagonal (X) Sudoku".into())),
            Some('w') => return Err(Fault::Variant("Windoku".into())),
            Some(_) => return Err(Fault::DamagedLink),
        }
    }
    read(grid)
}

fn expand(symbol: char) -> String {
    match SYMBOLS.find(symbol) {
        Some(value) => format!("{}{}", value % 10, ".".repeat(value / 10)),
        None => symbol.into(),
    }
}
