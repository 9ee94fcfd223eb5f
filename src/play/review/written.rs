//! A digit that was written, and how the player came by it.

use std::time::Duration;

use crate::engine::grid::{Candidate, Grid};
use crate::engine::logic::{Board, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Credit {
    /// It was a single, or a few eliminations from one. This is the hardest technique on the way.
    Found(Technique),
    /// It is right, but further off than that.
    Leap,
    Wrong,
    Helped,
}

impl Credit {
    /// As `review --json` has it.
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

#[derive(Clone, Debug)]
pub(crate) struct Written {
    pub(crate) candidate: Candidate,
    pub(crate) credit: Credit,
    /// The playing time, if the game was saved with times.
    pub(crate) at: Option<Duration>,
    /// The same since the digit before.
    pub(crate) took: Option<Duration>,
    /// What was there to reason from: the right digits, and the eliminations earned so far.
    pub(crate) before: Board,
    /// All the digits once it was written, wrong ones too.
    pub(crate) after: Grid,
}
