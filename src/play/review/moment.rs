//! A point of the game that is worth a second look, with the step that was there.

use std::sync::Arc;
use std::time::Duration;

use super::written::{Credit, Written};
use crate::engine::coach;
use crate::engine::grid::Candidate;
use crate::engine::logic::{Board, Step, Technique};

const MOST_PAUSES: usize = 3;
/// A pause is this many times the player's usual time for a digit, and never less than `SHORTEST_PAUSE`.
const TIMES_THE_MEDIAN: u32 = 3;
const SHORTEST_PAUSE: Duration = Duration::from_secs(2);
/// From this long, a pause says that the step is worth practising.
const STUCK: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MomentKind {
    /// It ended with this digit.
    Pause {
        length: Duration,
        then: Candidate,
        credit: Credit,
    },
    Mistake {
        wrong: Candidate,
        mended: Option<Mended>,
    },
    Hint,
    Analysis,
    Reveal(Candidate),
    Solve,
}

/// How long a wrong digit stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mended {
    pub(crate) time: Option<Duration>,
    /// How many others were written meanwhile.
    pub(crate) digits: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub(crate) kind: MomentKind,
    /// How many digits had been written before it.
    pub(crate) digits_before: usize,
    pub(crate) at: Option<Duration>,
    pub(crate) board: Board,
    /// The steps to a digit that were there to be found.
    pub(crate) route: Arc<[Step]>,
}

impl Moment {
    /// The hardest step of its route.
    pub(crate) fn step(&self) -> Option<&Step> {
        coach::hardest(&self.route)
    }

    pub(crate) fn lesson(&self) -> Option<Technique> {
        self.step().map(Step::technique).filter(|&technique| technique != Technique::Search)
    }

    /// A short pause is only thinking, and a digit that was mended at once only a slip of the hand.
    pub(super) fn is_miss(&self) -> bool {
        match self.kind {
            MomentKind::Pause { length, .. } => length >= STUCK,
            MomentKind::Mistake { mended, .. } => mended.is_none_or(|mended| mended.digits > 0),
            // The solve key is pressed to be done with a puzzle, whatever step comes next.
            MomentKind::Solve => false,
            _ => true,
        }
    }
}

/// The indices of the digits that the player was longest in finding. Wrong and helped digits have
/// moments of their own.
pub(super) fn longest_pauses(digits: &[Written]) -> Vec<(usize, Duration)> {
    let mut pauses = Vec::new();
    for (index, written) in digits.iter().enumerate() {
        if let (Credit::Found(_) | Credit::Leap, Some(took)) = (written.credit, written.took) {
            pauses.push((index, took));
        }
    }
    pauses.sort_by_key(|&(_, took)| std::cmp::Reverse(took));
    let median = pauses.get(pauses.len() / 2).map_or(Duration::ZERO, |&(_, took)| took);
    let usual = median.saturating_mul(TIMES_THE_MEDIAN).clamp(SHORTEST_PAUSE, STUCK);
    pauses.truncate(MOST_PAUSES);
    // The first digit comes after a first look at the board.
    pauses.retain(|&(index, took)| took >= if index == 0 { STUCK } else { usual });
    pauses
}
