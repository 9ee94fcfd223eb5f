//! What a piece of work has to say.

use std::io::{self, Write};

use crate::engine::format::printable;

/// The exit status. The worst one met is the one returned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Fine = 0,
    /// Some puzzle has no solution or several, or the digit of a `--why-not` is right.
    NotUnique = 1,
    BadInput = 2,
}

#[derive(Default)]
pub(super) struct Report {
    pub(super) out: Vec<u8>,
    pub(super) complaints: Vec<String>,
    pub(super) status: Status,
    /// Ends the batch, once `out` is written.
    pub(super) failure: Option<anyhow::Error>,
    /// How many puzzles it covers.
    pub(super) puzzles: usize,
}

impl Report {
    pub(super) fn line(&mut self, text: &str) {
        self.out.extend(text.bytes());
        self.out.push(b'\n');
    }

    pub(super) fn worsen(&mut self, status: Status) {
        self.status = self.status.max(status);
    }
}

/// What programs read for a puzzle that has no single solution.
pub(super) fn verdict_word(several_solutions: bool) -> &'static str {
    if several_solutions { "multiple" } else { "none" }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub(super) fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "ninefold: {}", printable(message));
}
