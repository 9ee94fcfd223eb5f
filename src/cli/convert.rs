//! `ninefold convert`: writes each puzzle in another format, whether or not it has one solution.

use super::report::Status;
use super::{args, batch};
use crate::engine::format::Format;

pub(super) fn run(arguments: &args::Convert) -> anyhow::Result<Status> {
    let format = arguments.to;
    let read_options = batch::ReadOptions { chunk: 1024, givens_only: format == Format::Line };
    batch::answer_puzzles(&arguments.batch, read_options, move |puzzles, report| {
        puzzles.iter().for_each(|found| format.write(&found.position, &mut report.out));
    })
}
