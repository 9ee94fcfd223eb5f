//! Grids saved by a spreadsheet, in which an empty field is a cell and an empty row may be one too.
//!
//! Labels, margins and spacing can be told only from the whole block, so its records are gathered
//! first and then passed on as drawn rows.

use std::collections::HashMap;
use std::io::{Cursor, SeekFrom};
use std::mem;

use super::assembler::Assembler;
use super::row::{Row, is_row_name};
use super::sequence::Sequence;
use super::text::field_cell;
use super::{Fault, ReadError};
use crate::grid::Digit;

/// A long list of sheets is cut at the first empty line after this many records, so that it streams.
const LONGEST_BLOCK: usize = 9 * 10 * 100;

/// Even with labels, spacers and margins, a sheet has fewer columns than this.
const WIDEST: usize = 64;

/// Keeps its CSV readers, since making one costs far more than reading a line.
#[derive(Default)]
struct Splitter(HashMap<u8, csv::Reader<Cursor<Vec<u8>>>>);

impl Splitter {
    fn split(&mut self, line: &str, delimiter: u8) -> Option<csv::StringRecord> {
        let make = || {
            csv::ReaderBuilder::new()
                .has_headers(false)
                .flexible(true)
                .delimiter(delimiter)
                .from_reader(Cursor::default())
        };
        let reader = self.0.entry(delimiter).or_insert_with(make);
        *reader.get_mut().get_mut() = line.into();
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        reader.records().next()?.ok()
    }
}

struct CsvRecord {
    line: usize,
    /// None for an empty field; a field that says 0 or the like holds no digit.
    fields: Vec<Option<Option<Digit>>>,
    /// Whether an empty line came before it.
    after_gap: bool,
}

impl CsvRecord {
    fn is_empty(&self) -> bool {
        self.fields.iter().all(Option::is_none)
    }

    /// Whether the fields that are not empty count up, from 0 or 1, to nine numbers.
    fn counts_up(fields: impl Iterator<Item = Option<Option<Digit>>>) -> bool {
        let values = Vec::from_iter(fields.flatten().map(|digit| digit.map_or(0, Digit::get)));
        values.iter().copied().eq(0..9) || values.iter().copied().eq(1..=9)
    }
}

#[derive(Default)]
pub(super) struct Spreadsheet {
    records: Vec<CsvRecord>,
    after_gap: bool,
    fault: Option<ReadError>,
    splitter: Splitter,
}

impl Spreadsheet {
    /// Keeps the line if it is a record of cells.
    pub(super) fn takes(&mut self, line: usize, text: &str) -> bool {
        // Within a sheet, even a record that is far too short is one of its records.
        let fewest = if self.records.is_empty() { 3 } else { 1 };
        let Some(delimiter) = [b',', b';', b'\t']
            .into_iter()
            .find(|&byte| text.bytes().filter(|&other| other == byte).count() >= fewest)
        else {
            return false;
        };
        let Some(record) =
            self.splitter.split(text, delimiter).filter(|record| record.len() <= WIDEST)
        else {
            return false;
        };
        let named = record.len() > 9
            && record
                .get(0)
                .is_some_and(|name| field_cell(name).is_none() && is_row_name(name.trim()));
        let read = |field: &str| {
            field_cell(field.trim().trim_matches('"'))
                .map(|digit| (!field.trim().is_empty()).then_some(digit))
        };
        let (cells, strays): (Vec<_>, Vec<_>) =
            record.iter().skip(named.into()).partition(|field| read(field).is_some());
        // One odd field among eight cells is a mistake in a row, but a title is alone on its line.
        let is_heading = CsvRecord::counts_up(cells.iter().map(|field| read(field).flatten()))
            && self.records.is_empty();
        let in_row = cells.len() >= 8
            && cells.iter().any(|field| !field.trim().is_empty())
            && !text.contains(['[', ']', '|', '{', '}'])
            && !is_heading;
        match strays[..] {
            [] => {}
            [corner] if is_heading && record.get(0) == Some(corner) => {}
            [stray] if in_row => {
                self.fault.get_or_insert_with(|| Fault::Field(stray.to_owned()).at(line));
            }
            _ => return false,
        }
        let fields = record.iter().skip(named.into()).map(|field| read(field).flatten()).collect();
        self.records.push(CsvRecord { line, fields, after_gap: mem::take(&mut self.after_gap) });
        true
    }

    /// Whether an empty line could be inside a sheet. After nine plain records it is the end of one.
    pub(super) fn is_waiting(&self) -> bool {
        let is_plain = |record: &CsvRecord| record.fields.len() == 9 && !record.is_empty();
        let may_be_headed = self
            .records
            .first()
            .is_some_and(|first| CsvRecord::counts_up(first.fields.iter().copied()));
        !self.records.is_empty()
            && (self.records.len() != 9 || may_be_headed || !self.records.iter().all(is_plain))
    }

    pub(super) fn is_overfull(&self) -> bool {
        self.records.len() >= LONGEST_BLOCK
    }

    pub(super) fn gap(&mut self) {
        self.after_gap = true;
    }

    pub(super) fn finish(&mut self, assembler: &mut Assembler, out: &mut Sequence) {
        if self.records.is_empty() {
            return;
        }
        let (mut records, fault) = (mem::take(&mut self.records), self.fault.take());
        self.after_gap = false;
        if let Some(fault) = fault {
            return out.fail(fault);
        }
        if records.iter().all(CsvRecord::is_empty) && records.len() != 9 {
            return;
        }
        match drop_margins(&mut records).and_then(|()| drop_spacing(&mut records)) {
            Ok(()) => {
                for CsvRecord { line, fields, after_gap } in records {
                    if after_gap {
                        assembler.gap(out);
                    }
                    let cells = fields
                        .into_iter()
                        .map(|field| field.flatten().into_iter().collect())
                        .collect();
                    assembler.row(Row { line, cells, blank: Some('0'), ..Row::default() }, out);
                }
            }
            Err(error) => out.fail(error),
        }
    }
}

/// Takes away the labels of rows and columns, and the columns that are only margin.
fn drop_margins(records: &mut Vec<CsvRecord>) -> Result<(), ReadError> {
    let width = |records: &[CsvRecord]| {
        records
            .iter()
            .filter(|record| !record.is_empty())
            .map(|record| record.fields.len())
            .max()
            .unwrap_or(9)
    };
    let column = |records: &[CsvRecord], index: usize| {
        Vec::from_iter(records.iter().map(|record| record.fields.get(index).copied().flatten()))
    };
    let filled = records.iter().filter(|record| !record.is_empty()).count();
    let mut spanned = None;
    if let Some(top) = records.iter().position(|record| !record.is_empty())
        && CsvRecord::counts_up(records[top].fields.iter().copied())
        && (filled == 10 || filled < 10 && records.len() - top == 10)
    {
        let heading = records.drain(..=top).next_back();
        spanned = heading.map(|heading| {
            Vec::from_iter(
                (0..heading.fields.len()).filter(|&index| heading.fields[index].is_some()),
            )
        });
    }

    let width = width(records);
    let used = Vec::from_iter(
        (0..width).filter(|&index| column(records, index).iter().any(Option::is_some)),
    );
    let numbered =
        used.first().is_some_and(|&first| CsvRecord::counts_up(column(records, first).into_iter()));
    let span = used.first().copied().unwrap_or(0)..used.last().map_or(0, |last| last + 1);
    let kept: Vec<usize> = match spanned {
        _ if width <= 9 => (0..width).collect(),
        Some(columns)
            if columns.last() == Some(&(width - 1))
                || used.iter().skip(1).all(|index| columns.contains(index)) =>
        {
            columns
        }
        _ if used.len() == 9 && !(numbered && width == 10 && span.len() == 10) => used,
        _ if numbered && span.len() <= 10 && span.start + 10 <= width => {
            (span.start + 1..span.start + 10).collect()
        }
        _ if span.start == 0 && span.end <= 9 => (0..9).collect(),
        _ if span.len() == 9 => span.collect(),
        _ if span.len() > 9 => return Ok(()),
        _ => return Err(Fault::Ambiguous("columns").at(records[0].line)),
    };
    for record in records {
        let short = !record.is_empty() && record.fields.len() <= kept.last().copied().unwrap_or(0);
        let present = kept.iter().filter(|&&index| !short || index < record.fields.len());
        record.fields = present.map(|&index| record.fields.get(index).copied().flatten()).collect();
    }
    Ok(())
}

/// Decides which empty records are rows of the puzzle, and turns the others into gaps.
fn drop_spacing(records: &mut Vec<CsvRecord>) -> Result<(), ReadError> {
    let filled = Vec::from_iter((0..records.len()).filter(|&index| !records[index].is_empty()));
    let (total, first, last) =
        (records.len(), filled.first().copied().unwrap_or(0), filled.last().copied().unwrap_or(0));
    let spells_blanks = !filled.is_empty()
        && filled.iter().all(|&index| records[index].fields.iter().all(Option::is_some));
    let spaced_evenly =
        total > 10 && matches!(total % 10, 0 | 9) && filled.iter().all(|index| index % 10 != 9);
    let is_row: Box<dyn Fn(usize) -> bool> = match () {
        () if total == filled.len() || total == 9 && !spells_blanks => return Ok(()),
        () if spells_blanks || filled.len().is_multiple_of(9) => {
            Box::new(|index| filled.binary_search(&index).is_ok())
        }
        () if spaced_evenly => Box::new(|index| index % 10 != 9),
        () if last - first == 8 || first == 0 && last < 9 => {
            Box::new(|index| (first..first + 9).contains(&index))
        }
        () if total.is_multiple_of(9) || total < 9 => return Ok(()),
        () => return Err(Fault::Ambiguous("rows").at(records[0].line)),
    };
    let mut after_gap = false;
    for (index, record) in mem::take(records).into_iter().enumerate() {
        if is_row(index) {
            records.push(CsvRecord { after_gap: after_gap || record.after_gap, ..record });
        }
        after_gap = !is_row(index);
    }
    Ok(())
}
