//! `ninefold rate`: prints each puzzle with its rating, level and hardest technique.

use super::report::{Report, Status, verdict_word};
use super::{args, batch};
use crate::engine::coach::{self, Coach, Difficulty};
use crate::engine::grid::Position;

const READ_OPTIONS: batch::ReadOptions = batch::ReadOptions { chunk: 32, givens_only: false };

pub(super) fn run(arguments: &args::Rate) -> anyhow::Result<Status> {
    let with_par = arguments.par;
    batch::answer_puzzles(&arguments.batch, READ_OPTIONS, move |puzzles, report| {
        puzzles.iter().for_each(|found| rate(&found.position, with_par, report));
    })
}

/// Adds a puzzle's tab-separated line to the report. A puzzle that cannot be rated still gets every
/// column, with `none` or `multiple` for its level and `-` for the other results.
fn rate(position: &Position, with_par: bool, report: &mut Report) {
    let columns = |Difficulty { rating, technique }: Difficulty| {
        format!("{rating}\t{}\t{technique}", rating.level())
    };
    let answer = match Coach::new(position) {
        Ok(coach) if with_par => {
            let path = Vec::from_iter(coach.steps());
            format!("{}\t{}", columns(Difficulty::of_path(&path)), coach::par(&path).as_secs())
        }
        Ok(coach) => columns(coach.rate()),
        Err(error) => {
            report.worsen(Status::NotUnique);
            let no_par = if with_par { "\t-" } else { "" };
            format!("-\t{}\t-{no_par}", verdict_word(error.has_several_solutions()))
        }
    };
    report.line(&format!("{}\t{answer}", position.givens()));
}
