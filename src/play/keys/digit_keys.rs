//! The two rows of nine keys that write digits and corner marks. Keyboards differ, so both rows are
//! settings.

use std::fmt;
use std::str::FromStr;

use super::{Action, Key};
use crate::engine::grid::Digit;

/// What a row of nine keys writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyRow {
    Digits,
    CornerMarks,
}

impl KeyRow {
    /// Both rows, in order of precedence: a key that is in both belongs to the first.
    pub(crate) const ALL: [Self; 2] = [Self::Digits, Self::CornerMarks];

    /// Returns the row's name in the settings file.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Digits => "digit-keys",
            Self::CornerMarks => "corner-keys",
        }
    }

    /// Returns the digit keys of a US keyboard: plain for digits, and shifted for corner marks.
    pub(crate) fn default_keys(self) -> DigitKeys {
        DigitKeys(match self {
            Self::Digits => ['1', '2', '3', '4', '5', '6', '7', '8', '9'],
            Self::CornerMarks => ['!', '@', '#', '$', '%', '^', '&', '*', '('],
        })
    }

    pub(super) fn action(self, digit: Digit) -> Action {
        match self {
            Self::Digits => Action::Digit(digit),
            Self::CornerMarks => Action::CornerMark(digit),
        }
    }
}

/// Nine different characters, which stand for the digits 1 to 9 in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DigitKeys([char; Digit::COUNT]);

impl DigitKeys {
    pub(super) fn keys(self) -> impl Iterator<Item = (Key, Digit)> {
        self.0.into_iter().map(Key::of).zip(Digit::all())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there must be nine different characters, for the digits 1 to 9 in order")]
pub(crate) struct NotNineKeys;

impl FromStr for DigitKeys {
    type Err = NotNineKeys;

    /// Parses nine different characters, ignoring any white space between them.
    fn from_str(text: &str) -> Result<Self, NotNineKeys> {
        let mut characters = Vec::new();
        for character in text.chars().filter(|character| !character.is_whitespace()) {
            if character.is_control() || characters.contains(&character) {
                return Err(NotNineKeys);
            }
            characters.push(character);
        }
        characters.try_into().map(Self).map_err(|_| NotNineKeys)
    }
}

impl fmt::Display for DigitKeys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_iter(self.0))
    }
}
