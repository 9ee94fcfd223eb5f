//! Text to positions and back. docs/formats.md lists the forms.
//!
//! `stream` cuts bytes into lines, and `parser` gives each line to one of four readers: `line` for a
//! puzzle on one line, `row` and `assembler` for a drawn grid, `spreadsheet` for CSV and the like,
//! and `document` for JSON and XML. `sequence` decides what each grid means after the one before.

mod assembler;
mod document;
mod error;
mod found;
mod hodoku;
mod json;
mod line;
mod link;
mod parser;
mod row;
mod sequence;
mod solo;
mod spreadsheet;
mod stream;
mod syntax;
#[cfg(test)]
mod tests;
mod text;
mod write;
mod xml;

pub use error::ReadError;
pub(crate) use error::{Fault, printable};
pub(crate) use found::{Found, Item};
pub(crate) use stream::Reader;
pub(crate) use text::LINE_LIMIT_MB;
pub(crate) use write::Format;

use crate::grid::Position;

/// Reads every puzzle in a text, in any of the forms that the game reads.
///
/// Titles and prose are passed over. Something that looks like a puzzle and is not one gives an
/// error in its place, and a text with no puzzle gives one error.
///
/// ```
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let found = ninefold::parse(&format!("Two for today\n{line} # easy\n{}", &line[1..]));
/// assert_eq!(found[0].as_ref().unwrap().givens().to_string(), line);
/// assert_eq!(found[1].as_ref().unwrap_err().line(), Some(3));
/// ```
pub fn parse(text: &str) -> Vec<Result<Position, ReadError>> {
    Reader::new(text.as_bytes()).flatten().map(|item| item.map(|found| found.position)).collect()
}
