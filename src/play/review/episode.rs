//! A stretch of a game with one cause.

use std::time::Duration;

use crate::engine::grid::{Candidate, Cell};
use crate::engine::logic::{Step, Technique};

/// A place in a game's log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// The index of the entry.
    pub(super) entry: usize,
    /// The playing time, if the game was saved with times.
    pub(crate) at: Option<Duration>,
    /// How many digits had been written before the entry.
    pub(crate) digits_before: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Episode {
    pub(crate) kind: EpisodeKind,
    pub(crate) place: Place,
}

#[derive(Clone, Debug)]
pub(crate) enum EpisodeKind {
    Find(Box<Find>),
    /// A right digit that needed a pattern came too soon for one.
    Guess {
        digit: Candidate,
        took: Duration,
    },
    /// A wrong digit on a sound board.
    Mistake {
        wrong: Candidate,
        harm: Harm,
    },
    /// The true digit was taken out of a full list.
    BadNote {
        removed: Candidate,
        harm: Harm,
    },
    /// A long time with no input ended with a single that had been there all along.
    Stuck {
        length: Duration,
        single: Box<Step>,
    },
    /// `waited` is the pause before the player asked.
    Help {
        help: Help,
        waited: Duration,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Find {
    pub(crate) step: Step,
    /// The digit that the player wrote, or the first note that they took out.
    pub(crate) shown_by: Candidate,
    pub(crate) is_in_notes: bool,
    /// The time since the player's last progress.
    pub(crate) took: Option<Duration>,
    /// How many cells could be filled by a single just then.
    pub(crate) singles_open: usize,
}

/// What a mistake or a bad note led to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Harm {
    /// The wrong digits that were written because of it. A mistake counts itself.
    pub(crate) wrong_digits: usize,
    /// The time for which wrong digits stood, less that spent on right ones which stayed.
    pub(crate) cost: Duration,
    pub(crate) is_mended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    /// The hardest technique that a hint showed on the way to `goal`. Saves of version 1 do not say which.
    Hint {
        goal: Cell,
        technique: Option<Technique>,
    },
    WhyNot(Candidate),
    Analysis,
    Reveal(Candidate),
    /// The solver filled so many cells.
    Solve(usize),
}

impl EpisodeKind {
    /// The `kind` of a moment in `review --json`.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Find(_) => "find",
            Self::Guess { .. } => "guess",
            Self::Mistake { .. } => "mistake",
            Self::BadNote { .. } => "bad-note",
            Self::Stuck { .. } => "stuck",
            Self::Help { .. } => "help",
        }
    }

    /// The digit that was written, or the note that was removed.
    pub(crate) fn candidate(&self) -> Option<Candidate> {
        match *self {
            Self::Find(ref find) => Some(find.shown_by),
            Self::Guess { digit, .. } | Self::Help { help: Help::Reveal(digit), .. } => Some(digit),
            Self::Mistake { wrong, .. } => Some(wrong),
            Self::BadNote { removed, .. } => Some(removed),
            Self::Stuck { ref single, .. } => single.placement(),
            Self::Help { .. } => None,
        }
    }

    /// The time that the episode lost the player.
    pub(crate) fn cost(&self) -> Duration {
        match *self {
            Self::Mistake { harm, .. } | Self::BadNote { harm, .. } => harm.cost,
            Self::Stuck { length, .. } => length,
            Self::Help { waited, .. } => waited,
            Self::Find(_) | Self::Guess { .. } => Duration::ZERO,
        }
    }
}
