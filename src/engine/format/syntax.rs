//! How the readers of JSON and XML tell what is wrong with a document, and where.

use super::ReadError;

/// No puzzle file nests nearly this deep.
pub(super) const DEEPEST: usize = 32;

pub(super) struct SyntaxError {
    pub(super) error: ReadError,
    /// Whether the text ended before the document did.
    pub(super) is_cut_short: bool,
}

/// Turns byte offsets in a document into line numbers. It is quickest when they come in order.
pub(super) struct Lines<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str, first_line: usize) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: first_line }
    }

    pub(super) fn at(&mut self, offset: usize) -> usize {
        let offset = offset.min(self.text.len());
        let breaks = memchr::memchr_iter(
            b'\n',
            &self.text[offset.min(self.offset)..offset.max(self.offset)],
        )
        .count();
        self.line = if offset < self.offset { self.line - breaks } else { self.line + breaks };
        self.offset = offset;
        self.line
    }
}
