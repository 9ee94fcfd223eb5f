//! `ninefold rate`

use super::report::{Report, Status, verdict_word};
use super::{args, batch};
use crate::coach::{Coach, Difficulty};
use crate::grid::Position;

const READ_OPTIONS: batch::ReadOptions = batch::ReadOptions { chunk: 32, givens_only: false };

pub(super) fn run(arguments: &args::Batch) -> anyhow::Result<Status> {
    batch::answer_puzzles(arguments, READ_OPTIONS, |puzzles, report| {
        puzzles.iter().for_each(|found| rate(&found.position, report));
    })
}

/// A puzzle that cannot be rated keeps its line and its four columns.
fn rate(position: &Position, report: &mut Report) {
    let puzzle = position.givens();
    match Coach::new(position).map(|coach| coach.rate()) {
        Ok(Difficulty { rating, technique }) => {
            report.line(&format!("{puzzle}\t{rating}\t{}\t{technique}", rating.level()));
        }
        Err(error) => {
            report
                .line(&format!("{puzzle}\t-\t{}\t-", verdict_word(error.has_several_solutions())));
            report.worsen(Status::NotUnique);
        }
    }
}
