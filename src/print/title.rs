//! The title of a book, checked against what the PDF's font can show.

use std::str::FromStr;

use encoding_rs::WINDOWS_1252;

/// The most characters in a title.
const LONGEST: usize = 80;

/// A line of text in the characters of Windows-1252, which are those of a PDF's standard fonts.
#[derive(Clone, Debug)]
pub(crate) struct Title(String);

#[derive(Debug, thiserror::Error)]
pub(crate) enum TitleError {
    #[error("the book's font cannot show {0:?}; it has only Western European letters")]
    NotInFont(char),
    #[error("a title may have at most {LONGEST} characters")]
    TooLong,
}

impl Title {
    pub(super) fn text(&self) -> &str {
        &self.0
    }

    /// Returns an upper estimate of the title's width in Helvetica Bold, as a multiple of the
    /// font's size.
    pub(super) fn widest(&self) -> f32 {
        let width = |symbol: char| match symbol {
            'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.0,
            'A'..='Z' | '&' => 0.78,
            _ if symbol.is_ascii() => 0.62,
            _ => 1.0,
        };
        self.0.chars().map(width).sum()
    }
}

impl Default for Title {
    fn default() -> Self {
        Self("Sudoku".to_owned())
    }
}

impl FromStr for Title {
    type Err = TitleError;

    fn from_str(text: &str) -> Result<Self, TitleError> {
        let is_missing = |symbol: &char| {
            let (_, _, is_unmappable) = WINDOWS_1252.encode(&symbol.to_string());
            is_unmappable || symbol.is_control()
        };
        match text.chars().find(is_missing) {
            Some(symbol) => Err(TitleError::NotInFont(symbol)),
            None if text.chars().count() > LONGEST => Err(TitleError::TooLong),
            None => Ok(Self(text.to_owned())),
        }
    }
}
