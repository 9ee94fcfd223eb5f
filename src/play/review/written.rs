//! A digit that was written, and how the player came by it.

use std::time::Duration;

use crate::engine::grid::{Candidate, Grid};
use crate::engine::logic::Technique;

/// How the player came by a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Credit {
    /// The digit followed by logic, as far as the evidence goes, and this is the hardest technique
    /// that it needed.
    Found(Technique),
    /// The digit is right, but the log does not show that it was worked out.
    Leap,
    Wrong,
    /// Help showed the digit, or the game wrote it.
    Helped,
}

impl Credit {
    /// Returns the `kind` of a digit in `review --json`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Found(_) => "found",
            Self::Leap => "leap",
            Self::Wrong => "wrong",
            Self::Helped => "helped",
        }
    }

    pub(crate) fn technique(self) -> Option<Technique> {
        match self {
            Self::Found(technique) => Some(technique),
            _ => None,
        }
    }
}

/// The circumstances in which a digit was written, where they say more than its credit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Ordinary,
    /// The player had found or been shown the digit before, and wrote it again.
    Repeat,
    /// The digit was wrong, and was taken back within seconds.
    Slip,
    /// The digit was written during a trial: after a bookmark, on the strength of a wrong digit.
    Trial,
    /// The digit was written while an earlier wrong digit stood.
    AfterMistake,
    /// The game filled the digit in at the end, when only singles were left.
    ClosingSingle,
}

#[derive(Clone, Debug)]
pub(crate) struct Written {
    pub(crate) candidate: Candidate,
    pub(crate) credit: Credit,
    pub(crate) occasion: Occasion,
    /// The playing time, if the game was saved with times.
    pub(crate) at: Option<Duration>,
    /// The playing time since the digit before.
    pub(crate) took: Option<Duration>,
    /// All the digits on the board once this one was written, including wrong ones.
    pub(crate) after: Grid,
}
