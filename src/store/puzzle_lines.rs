//! Reading the library's copy of a file one line at a time, so that a long file need not be held in
//! memory.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use super::error::Cause;
use crate::engine::format;
use crate::engine::grid::{Grid, Position};

pub(super) struct PuzzleLines {
    reader: BufReader<File>,
    line: Vec<u8>,
    /// The number of the puzzle on the present line, counting from 1.
    pub(super) number: usize,
}

impl PuzzleLines {
    /// Opens a copy, and passes over its header.
    pub(super) fn open(path: &Path) -> Result<Self, Cause> {
        let mut reader = BufReader::with_capacity(1 << 16, File::open(path)?);
        reader.skip_until(b'\n')?;
        Ok(Self { reader, line: Vec::new(), number: 0 })
    }

    /// Reads the next line, and returns whether there was one.
    pub(super) fn advance(&mut self) -> io::Result<bool> {
        self.line.clear();
        self.number += 1;
        // `read_until` finds the end of a line several times more slowly than `memchr`, so it reads
        // only the lines that are not wholly in the buffer.
        let Some(end) = memchr::memchr(b'\n', self.reader.buffer()) else {
            return Ok(self.reader.read_until(b'\n', &mut self.line)? > 0);
        };
        self.line.extend_from_slice(&self.reader.buffer()[..=end]);
        self.reader.consume(end + 1);
        Ok(true)
    }

    /// Returns the givens of the present line as 81 characters. A damaged JSON line gives an empty
    /// text, and any line that is not JSON is returned unchecked.
    pub(super) fn givens_text(&self) -> Cow<'_, [u8]> {
        if !self.line.starts_with(b"{") {
            return self.line.trim_ascii_end().into();
        }
        let text = self.position().map(|position| position.givens().to_string());
        text.unwrap_or_default().into_bytes().into()
    }

    /// Reads on to the next position whose givens are wanted, and returns it with its number.
    /// Returns `None` at the end of the file or at a damaged line.
    pub(super) fn find(mut self, is_wanted: impl Fn(&Grid) -> bool) -> Option<(usize, Position)> {
        while self.advance().ok()? {
            let position = self.position().ok()?;
            if is_wanted(&position.givens()) {
                return Some((self.number, position));
            }
        }
        None
    }

    pub(super) fn read_all(mut self) -> Result<Vec<Position>, Cause> {
        let mut positions = Vec::new();
        while self.advance()? {
            positions.push(self.position()?);
        }
        Ok(positions)
    }

    /// Parses the present line. Each line is parsed alone, so that a full grid is not taken for the
    /// solution of the puzzle before it.
    fn position(&self) -> Result<Position, Cause> {
        let line = self.line.trim_ascii_end();
        if let Some(grid) = Grid::from_plain_line(line) {
            return Ok(grid.into());
        }
        let read = format::parse(&String::from_utf8_lossy(line)).swap_remove(0);
        read.map_err(|error| Cause::Damaged(error.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::classic;

    #[test]
    fn every_line_is_read_across_the_buffers_and_without_a_last_newline() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("copy.txt");
        let lines = format!("\n{}", classic()).repeat(2000);
        std::fs::write(&path, format!("header{lines}")).unwrap();
        let positions = PuzzleLines::open(&path).unwrap().read_all().unwrap();
        assert_eq!(positions, vec![Position::from(classic()); 2000]);
    }
}
