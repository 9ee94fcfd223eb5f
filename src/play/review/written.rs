//! A digit that was written, and how the player came by it.

use std::time::Duration;

use crate::engine::grid::{Candidate, Grid};
use crate::engine::logic::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Credit {
    /// It followed by logic, as far as the evidence goes. This is the hardest technique that it needed.
    Found(Technique),
    /// It is right, but the log does not show that it was worked out.
    Leap,
    Wrong,
    Helped,
}

impl Credit {
    /// The `kind` of a digit in `review --json`.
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

/// What a digit was part of, where that says more than its credit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Ordinary,
    /// The player had worked it out before, and wrote it again.
    Repeat,
    Slip,
    /// It was written between a bookmark and the return to it.
    Trial,
    /// It was written while an earlier wrong digit stood.
    AfterMistake,
    /// The game filled it in at the end, when only singles were left.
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
    /// All the digits on the board once it was written, wrong ones too.
    pub(crate) after: Grid,
}
