//! What is written for one cell, wherever it stands: in a row, a record or an array.

use super::text::is_cell;
use crate::engine::grid::{Candidate, Cell, Digit, DigitSet, Grid, Notes, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    /// No text at all, which may be an empty cell or only a margin.
    Empty,
    /// A character that stands for an empty cell.
    Blank(char),
    Given(Digit),
    /// A player's digit.
    Placed(Digit),
    Noted(DigitSet),
}

impl Field {
    /// Reads a character as a digit or a blank. In rows, `e`, `o`, `O`, `+` and `~` are blanks too.
    pub(super) fn of_symbol(symbol: char) -> Option<Self> {
        match Digit::from_char(symbol) {
            Some(digit) => Some(Self::Given(digit)),
            None => (is_cell(symbol) || "eoO+~".contains(symbol)).then_some(Self::Blank(symbol)),
        }
    }

    /// Reads a digit or a blank as people and programs write it: `5`, `5.0`, `.`, `-1`, `None`.
    pub(super) fn of_value(text: &str) -> Option<Self> {
        const BLANK_WORDS: [&str; 6] = ["-1", "na", "nan", "null", "none", "nil"];
        let text = text.trim();
        if text.is_empty() {
            Some(Self::Empty)
        } else if let Ok(symbol) = text.parse::<char>() {
            Self::of_symbol(symbol)
        } else if BLANK_WORDS.iter().any(|word| text.eq_ignore_ascii_case(word)) {
            Some(Self::Blank('0'))
        } else {
            let is_decimal = text.starts_with(|symbol: char| symbol.is_ascii_digit())
                && text.contains(['.', 'e', 'E']);
            let number: f64 = text.parse().ok().filter(|_| is_decimal)?;
            let value = (0..=9).find(|&value| f64::from(value) == number)?;
            Some(Digit::new(value).map_or(Self::Blank('0'), Self::Given))
        }
    }

    /// Reads a digit, a blank or pencil marks. The signs with which forums mark the cells of a step
    /// are ignored (`*147`, `a12`, `1-79`), and `u3` is a player's digit.
    pub(super) fn of_text(text: &str) -> Option<Self> {
        if let Some(value) = Self::of_value(text) {
            return Some(value);
        }
        let text = text.trim();
        let is_sign = |symbol: char| "*#@+-^%$&~".contains(symbol);
        let letters = text.chars().filter(char::is_ascii_alphabetic).count();
        let mut digits = DigitSet::EMPTY;
        for symbol in text.chars().filter(|&it| !is_sign(it) && !it.is_ascii_alphabetic()) {
            digits.insert(Digit::from_char(symbol).filter(|&digit| !digits.contains(digit))?);
        }
        match digits.only() {
            _ if digits.is_empty() || letters > 2 => None,
            Some(digit) if text.starts_with('u') => Some(Self::Placed(digit)),
            Some(digit) => Some(Self::Given(digit)),
            None => Some(Self::Noted(digits)),
        }
    }

    pub(super) fn given(self) -> Option<Digit> {
        match self {
            Self::Given(digit) => Some(digit),
            _ => None,
        }
    }

    pub(super) fn is_blank(self) -> bool {
        matches!(self, Self::Empty | Self::Blank(_))
    }
}

pub(super) fn position(field_at: impl Fn(Cell) -> Field) -> Position {
    let (mut givens, mut placed, mut notes) = (Grid::EMPTY, Grid::EMPTY, Notes::EMPTY);
    for cell in Cell::all() {
        match field_at(cell) {
            Field::Empty | Field::Blank(_) => {}
            Field::Given(digit) => givens[cell] = Some(digit),
            Field::Placed(digit) => placed[cell] = Some(digit),
            Field::Noted(digits) => {
                digits.iter().for_each(|digit| notes.insert(Candidate { cell, digit }))
            }
        }
    }
    Position::in_progress(givens, placed, notes)
}

/// Returns the digits of a mask whose lowest bit is the digit 1.
pub(super) fn digits_of_mask(mask: u16) -> DigitSet {
    Digit::all().filter(|digit| mask >> digit.index() & 1 == 1).collect()
}

pub(super) fn mask_of_digits(digits: DigitSet) -> u16 {
    digits.iter().map(|digit| 1 << digit.index()).sum()
}

pub(super) fn notes(digits_at: impl Fn(Cell) -> DigitSet) -> Notes {
    Cell::all()
        .flat_map(|cell| digits_at(cell).iter().map(move |digit| Candidate { cell, digit }))
        .collect()
}
