//! Rows to grids.
//!
//! A gap may lie between the bands of a grid or between two grids, so rows are counted. A *run* is
//! the rows between two gaps. Runs are joined only while they add up to no more than nine, and so a
//! grid that is a row short is reported, and never borrows from its neighbour.

use std::mem;

use super::row::Row;
use super::sequence::{Marks, Sequence};
use super::{Fault, ReadError};
use crate::grid::{Cell, Digit, DigitSet};

/// A list of grids with nothing between them is cut here, so that it streams.
const LONGEST_RUN: usize = 9 * 1000;

#[derive(Default)]
pub(super) struct Assembler {
    /// Fewer than nine rows, from earlier runs.
    begun: Vec<Row>,
    run: Vec<Row>,
    /// Lines of dashes, until the next row tells whether they are rules.
    dashes: Vec<Row>,
    gap: usize,
    widest_gap: usize,
    /// Where in `begun` a gap was wider than those before it.
    doubtful_joint: Option<usize>,
}

impl Assembler {
    pub(super) fn is_busy(&self) -> bool {
        !(self.begun.is_empty() && self.run.is_empty())
    }

    pub(super) fn row(&mut self, row: Row, out: &mut Sequence) {
        if row.may_be_rule() {
            let blank = self.rows().find_map(|earlier| earlier.blank);
            match blank {
                None if self.dashes.len() < 9 => return self.dashes.push(row),
                blank if blank != row.blank => return self.gap(out),
                _ => {}
            }
        }
        for dashes in mem::take(&mut self.dashes) {
            if dashes.blank == row.blank { self.push(dashes, out) } else { self.gap(out) }
        }
        self.push(row, out);
    }

    pub(super) fn gap(&mut self, out: &mut Sequence) {
        self.dashes.clear();
        self.end_run(out);
        self.gap += 1;
    }

    /// Prose, another kind of puzzle or the end of the text has come.
    pub(super) fn finish(&mut self, out: &mut Sequence) {
        if self.is_busy() || !self.dashes.is_empty() {
            self.gap(out);
            self.abandon(out);
        }
    }

    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.begun.iter().chain(&self.run)
    }

    fn push(&mut self, row: Row, out: &mut Sequence) {
        // Column numbers are drawn differently from the rows under them.
        let heads = |first: &Row| {
            first.may_be_heading()
                && (first.has_bars != row.has_bars
                    || row.named && !first.named
                    || row.cells.len() == 10)
        };
        if self.begun.len() + self.run.len() == 1 && self.rows().all(heads) {
            self.begun.clear();
            self.run.clear();
        }
        if self.run.len() == LONGEST_RUN {
            self.end_run(out);
        }
        if self.run.is_empty() && !self.begun.is_empty() {
            if self.gap > self.widest_gap && self.begun.len() > 3 {
                self.doubtful_joint = Some(self.begun.len());
            }
            self.widest_gap = self.widest_gap.max(self.gap);
        }
        self.gap = 0;
        self.run.push(row);
    }

    fn end_run(&mut self, out: &mut Sequence) {
        let mut run = mem::take(&mut self.run);
        if !(self.begun.len() + run.len()).is_multiple_of(9) {
            trim_titles(&mut run, self.begun.is_empty());
        }
        if run.len() > 9 && run.iter().filter(|row| !row.may_be_rule()).count() == 9 {
            run.retain(|row| !row.may_be_rule());
        }
        let total = self.begun.len() + run.len();
        if total == 10 && self.begun.first().or(run.first()).is_some_and(Row::may_be_heading) {
            if self.begun.is_empty() { &mut run } else { &mut self.begun }.remove(0);
        } else if total > 9 {
            // The last band of one grid may touch the first of the next.
            let in_bands = self.begun.len() == 6 && run.len() == 6;
            if !in_bands {
                self.abandon(out);
                if run.len() > 9 && !run.len().is_multiple_of(9) {
                    self.begun = run;
                    return self.abandon(out);
                }
            }
        }
        for row in run {
            self.begun.push(row);
            if self.begun.len() == 9 {
                self.complete(out);
            }
        }
    }

    fn complete(&mut self, out: &mut Sequence) {
        let (line, grids) = (self.begun[0].line, grids(&self.begun));
        let clashes =
            |grids: &[Marks]| grids.iter().any(|marks| !marks.singles().conflicts().is_empty());
        if let Some(joint) =
            self.doubtful_joint.filter(|&joint| joint < 9 && grids.as_deref().is_ok_and(clashes))
        {
            let next = self.begun.split_off(joint);
            self.abandon(out);
            self.begun = next;
            return;
        }
        match grids {
            Ok(grids) => grids.into_iter().for_each(|marks| out.drawn(line, marks)),
            Err(error) => out.fail(error),
        }
        self.clear();
    }

    /// Reports the rows so far, unless they are a line or two that merely hold some numbers.
    fn abandon(&mut self, out: &mut Sequence) {
        let rows = &self.begun;
        let telling = |row: &Row| row.is_whole() && !row.may_be_heading();
        if let Some(first) = rows.first().filter(|_| {
            rows.len() > 2 && rows.iter().any(|row| row.blank.is_some()) || rows.iter().any(telling)
        }) {
            let width = first.cells.len();
            let other_size = width != 9 && rows.iter().all(|row| row.cells.len() == width);
            out.fail(
                if other_size { Fault::Size(rows.len(), width) } else { Fault::Rows(rows.len()) }
                    .at(first.line),
            );
        }
        self.clear();
    }

    fn clear(&mut self) {
        self.begun.clear();
        (self.widest_gap, self.doubtful_joint) = (0, None);
    }
}

/// A date or a number just above or below some whole rows is a title, and not a faulty row.
fn trim_titles(run: &mut Vec<Row>, starts_grid: bool) {
    let (Some(first), Some(last)) =
        (run.iter().position(Row::is_whole), run.iter().rposition(Row::is_whole))
    else {
        let is_title = |row: &Row| {
            !row.has_bars && (row.cells.len() < 7 || starts_grid && row.blank != Some('.'))
        };
        if run.len() < 3 && run.iter().all(is_title) {
            run.clear();
        }
        return;
    };
    if (last + 1 - first).is_multiple_of(3) {
        run.truncate(last + 1);
        run.drain(..first);
    }
}

/// The grids that nine rows make, from left to right.
fn grids(rows: &[Row]) -> Result<Vec<Marks>, ReadError> {
    let is_numbered = |(row, number): (&Row, Digit)| {
        (10..=11).contains(&row.cells.len()) && row.cells[0] == DigitSet::of(number)
    };
    let margin = usize::from(rows.iter().zip(Digit::all()).all(is_numbered));
    let width = if margin == 1 {
        9
    } else {
        rows.iter().filter(|row| row.is_whole()).map(|row| row.cells.len()).min().unwrap_or(9)
    };
    match rows.iter().find(|row| margin == 0 && (row.stray.is_some() || row.cells.len() != width)) {
        Some(Row { line, stray: Some(symbol), .. }) => Err(Fault::Stray(*symbol).at(*line)),
        Some(row) => Err(Fault::RowWidth(row.cells.len()).at(row.line)),
        None => {
            let grid = |left: usize| {
                Marks::from_fn(|cell: Cell| rows[cell.row()].cells[margin + left + cell.column()])
            };
            Ok((0..width).step_by(9).map(grid).collect())
        }
    }
}
