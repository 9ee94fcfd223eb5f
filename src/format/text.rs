//! Characters as people and word processors write them.

use std::borrow::Cow;

use crate::grid::{Digit, Grid};

pub(crate) const LINE_LIMIT_MB: usize = 1;

/// Undoes autocorrection and wide input methods.
pub(super) fn tidy(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return Cow::Borrowed(line);
    }
    let mut plain = String::with_capacity(line.len());
    for symbol in line.chars() {
        match symbol {
            '…' => plain += "...",
            '–' | '—' | '−' => plain.push('-'),
            '\u{feff}' | '\u{200b}' => {}
            '！'..='～' => {
                plain.extend(char::from_u32(u32::from(symbol) - u32::from('！') + u32::from('!')))
            }
            _ if symbol.is_whitespace() && symbol != '\t' => plain.push(' '),
            _ => plain.push(symbol),
        }
    }
    Cow::Owned(plain)
}

pub(super) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || Grid::is_blank(symbol)
}

pub(super) fn has_digit(text: &str) -> bool {
    text.chars().any(|symbol| Digit::from_char(symbol).is_some())
}

/// An upright stroke between cells.
pub(super) fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// The cell that a field of a table or an element of an array stands for, if it is one.
pub(super) fn field_cell(field: &str) -> Option<Option<Digit>> {
    let field = field.trim();
    match field.parse::<char>() {
        Ok(symbol) => is_cell(symbol).then(|| Digit::from_char(symbol)),
        Err(_)
            if ["", "-1", "na", "nan", "null", "none"]
                .iter()
                .any(|word| field.eq_ignore_ascii_case(word)) =>
        {
            Some(None)
        }
        // Data tools write a digit as 5.0 or 5E+00.
        Err(_) => {
            let number = field.parse::<f64>().ok().filter(|_| field.contains(['.', 'e', 'E']))?;
            (0..=9).find(|&value| f64::from(value) == number).map(Digit::new)
        }
    }
}

/// The side of the other sizes of Sudoku that this many cells make.
pub(super) fn other_side(cells: usize) -> Option<usize> {
    [4, 6, 12, 16, 25].into_iter().find(|side| side * side == cells)
}
