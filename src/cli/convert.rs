//! `ninefold convert`

use super::report::Status;
use super::{args, batch};
use crate::format::Format;

pub(super) fn run(arguments: &args::Convert) -> anyhow::Result<Status> {
    let format = arguments.to;
    let appetite = batch::Appetite { chunk: 1024, givens_only: format == Format::Line };
    batch::answer_puzzles(&arguments.batch, appetite, move |puzzles, report| {
        puzzles.iter().for_each(|found| format.write(&found.position, &mut report.out));
    })
}
