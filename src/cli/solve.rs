//! `ninefold solve`: prints each puzzle's solution, or says that it has none or several.

use super::report::{Report, Status, verdict_word};
use super::{args, batch};
use crate::engine::format::{Format, Found};
use crate::engine::grid::Grid;
use crate::engine::puzzle::Puzzle;
use crate::engine::solver::{self, Verdict};

const READ_OPTIONS: batch::ReadOptions = batch::ReadOptions { chunk: 1024, givens_only: true };

pub(super) fn run(arguments: &args::Solve) -> anyhow::Result<Status> {
    let (format, first) = (arguments.output.format(), arguments.first);
    batch::answer_puzzles(&arguments.batch, READ_OPTIONS, move |puzzles: &[Found], report| {
        let grids = Vec::from_iter(puzzles.iter().map(|found| found.position.givens()));
        report.out.reserve(82 * grids.len());
        for (givens, verdict) in grids.iter().zip(solver::solve_all(&grids)) {
            write(givens, verdict, first, format, report);
        }
    })
}

/// Adds a puzzle's solution to the report, or else the reason why there is none to give: a sentence
/// in the `grid` format, and one word in the others. `first` accepts any one of several solutions.
fn write(givens: &Grid, verdict: Verdict, first: bool, format: Format, report: &mut Report) {
    let solution = match verdict {
        Verdict::Unique(solution) => Some(solution),
        Verdict::Multiple if first => solver::any_solution(givens),
        Verdict::Multiple | Verdict::Unsolvable => None,
    };
    if let Some(solution) = solution {
        return format.write(&solution.into(), &mut report.out);
    }
    report.worsen(Status::NotUnique);
    match (format == Format::Grid).then(|| Puzzle::new(*givens).err()).flatten() {
        Some(error) => report.line(&format!("{error}\n")),
        None => report.line(verdict_word(verdict == Verdict::Multiple)),
    }
}
