//! Bytes to lines.

use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

use super::parser::Parser;
use super::{Fault, Item};

const READ_SIZE: usize = 1 << 16;
pub(crate) const LINE_LIMIT_MB: usize = 1;

/// Gives, for each read of the source, the puzzles which that read completes. So it never waits for
/// more input while it holds an answerable puzzle.
pub(crate) struct Reader<R> {
    source: Option<R>,
    bytes: Vec<u8>,
    decoder: Decoder,
    /// Decoded, and not yet ended by a line break.
    text: String,
    after_carriage_return: bool,
    parser: Parser,
}

impl<R: Read> Reader<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source: Some(source),
            bytes: vec![0; READ_SIZE],
            decoder: UTF_8.new_decoder(),
            text: String::new(),
            after_carriage_return: false,
            parser: Parser::default(),
        }
    }

    fn take_lines(&mut self) -> Result<(), Fault> {
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', self.text.as_bytes()) {
            let is_feed = self.text.as_bytes()[end] == b'\n';
            if !(is_feed && self.after_carriage_return && end == start) {
                self.parser.line(&self.text[start..end]);
            }
            self.after_carriage_return = !is_feed;
            start = end + 1;
        }
        self.text.drain(..start);
        if self.text.len() > LINE_LIMIT_MB << 20 {
            Err(Fault::TooLarge("a line", LINE_LIMIT_MB))
        } else {
            Ok(())
        }
    }

    /// Reads once, and tells whether there may be more.
    fn read(&mut self, source: &mut R) -> Result<bool, Fault> {
        let count = match source.read(&mut self.bytes) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            result => result.map_err(|error| Fault::Unreadable(error.to_string()))?,
        };
        // No byte becomes more than three, and the decoder holds back only a few.
        self.text.reserve(3 * count + 32);
        let _ = self.decoder.decode_to_string(&self.bytes[..count], &mut self.text, count == 0);
        self.take_lines()?;
        if count == 0 {
            self.parser.line(&self.text);
            self.parser.finish();
        }
        Ok(count > 0)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Vec<Item>;

    fn next(&mut self) -> Option<Vec<Item>> {
        let mut source = self.source.take()?;
        match self.read(&mut source) {
            Ok(more) => self.source = more.then_some(source),
            Err(fault) => self.parser.give_up(fault),
        }
        Some(self.parser.take_items())
    }
}
