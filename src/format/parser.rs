//! Lines to puzzles: decides what each line is, and hands it to the reader for that kind.

use super::assembler::Assembler;
use super::document::Document;
use super::row::{self, Drawn};
use super::sequence::Sequence;
use super::spreadsheet::Spreadsheet;
use super::{Fault, Item, ReadError, line, text};
use crate::grid::Grid;

#[derive(Default)]
pub(super) struct Parser {
    /// The number of the last line read.
    line: usize,
    /// Set while re-reading something that only looked like a document.
    plain_only: bool,
    document: Option<Document>,
    spreadsheet: Spreadsheet,
    assembler: Assembler,
    sequence: Sequence,
    saw_nul: bool,
}

impl Parser {
    pub(super) fn line(&mut self, text: &str) -> Result<(), Fault> {
        self.line += 1;
        // Markdown fences a document off from the prose after it.
        if text.starts_with("```") {
            self.end_document();
        }
        if let Some(document) = &mut self.document {
            return document.push(text);
        }
        if let Some(grid) = Grid::from_plain_line(text.as_bytes()) {
            self.end_grid();
            self.sequence.whole(self.line, grid.into());
            return Ok(());
        }
        let text = &*text::tidy(text);
        if self.opens_document(text) {
            self.end_grid();
            let mut document = Document::starting_at(self.line);
            document.push(text)?;
            self.document = Some(document);
            if Document::is_complete(text) {
                self.end_document();
            }
            return Ok(());
        }
        self.check_length(text)?;
        self.plain_line(text);
        Ok(())
    }

    /// Refuses a line as soon as it is too long, without waiting for its end.
    pub(super) fn check_length(&self, start: &str) -> Result<(), Fault> {
        match &self.document {
            _ if start.len() <= text::LINE_LIMIT_MB << 20 => Ok(()),
            Some(document) => document.check_room(start),
            None if self.opens_document(start) => Document::starting_at(0).check_room(start),
            None => Err(Fault::TooLarge("a line", text::LINE_LIMIT_MB)),
        }
    }

    pub(super) fn finish(&mut self) {
        self.end_document();
        self.end_grid();
        self.sequence.flush();
        if self.sequence.is_untouched() {
            self.sequence
                .fail(if self.saw_nul { Fault::NotText } else { Fault::NoPuzzle }.anywhere());
        }
    }

    pub(super) fn give_up(&mut self, error: ReadError) {
        self.sequence.fail(error);
    }

    pub(super) fn lines_read(&self) -> usize {
        self.line
    }

    /// With `eagerly`, a grid is given without waiting to see whether progress on it follows.
    pub(super) fn take_items(&mut self, eagerly: bool) -> Vec<Item> {
        self.sequence.take_items(eagerly)
    }

    fn opens_document(&self, text: &str) -> bool {
        !self.plain_only && !self.assembler.is_busy() && Document::opens(text)
    }

    fn plain_line(&mut self, text: &str) {
        let (number, trimmed) = (self.line, text.trim());
        self.saw_nul |= text.contains('\0');
        if self.sequence.takes_line(number, trimmed) {
            return;
        }
        let found = if trimmed.starts_with('#') { Vec::new() } else { line::read(trimmed) };
        if !found.is_empty() {
            self.end_grid();
            return found.into_iter().for_each(|found| self.sequence.outcome(number, found));
        }
        if self.spreadsheet.takes(number, text) {
            if self.spreadsheet.is_overfull() {
                self.end_spreadsheet();
            }
            return;
        }
        if trimmed.is_empty() && self.spreadsheet.is_waiting() {
            return self.spreadsheet.gap();
        }
        self.end_spreadsheet();
        match row::read(number, text) {
            Drawn::Row(row) => self.assembler.row(row, &mut self.sequence),
            Drawn::Gap => self.assembler.gap(&mut self.sequence),
            Drawn::Prose => {
                self.end_grid();
                self.sequence.prose(trimmed);
            }
        }
    }

    fn end_spreadsheet(&mut self) {
        self.spreadsheet.finish(&mut self.assembler, &mut self.sequence);
    }

    fn end_grid(&mut self) {
        self.end_spreadsheet();
        self.assembler.finish(&mut self.sequence);
    }

    fn end_document(&mut self) {
        let Some(document) = self.document.take() else { return };
        let Err(syntax) = document.read(&mut self.sequence) else { return };
        // Arrays as programming languages print them are not quite JSON, but they are drawn grids.
        let mut plain =
            Self { line: document.first_line() - 1, plain_only: true, ..Self::default() };
        if !syntax.is_cut_short && document.text().lines().all(|line| plain.line(line).is_ok()) {
            plain.finish();
        }
        match plain.take_items(true).into_iter().collect::<Result<Vec<_>, _>>() {
            Ok(found) if !found.is_empty() => {
                found.into_iter().for_each(|found| self.sequence.whole(found.line, found.position))
            }
            _ => self.sequence.fail(syntax.error),
        }
    }
}
