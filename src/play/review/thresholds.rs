//! Every figure that the review judges by, each with its reason.
//!
//! They come from how the game is taught and from simulated players. None was fitted to real players' logs.

use std::time::Duration;

use crate::engine::logic::Tier;

/// A wrong digit or note that is mended this soon was a slip of the hand. It is time enough to see the
/// wrong key on the screen and correct it, and too little to find a contradiction.
pub(super) const SLIP: Duration = Duration::from_secs(5);

/// A digit that needs a named pattern and comes sooner than this looks like a guess. Moving the cursor
/// and typing take a few seconds of it. Between this and the time that the step deserves, nothing is claimed.
pub(super) const GUESS: Duration = Duration::from_secs(8);

/// With no input for this long and a single on the board, the player was stuck...
pub(super) const STUCK: Duration = Duration::from_secs(60);
/// ...unless that is less than so many times their usual pause, because a beginner is slow at every digit.
pub(super) const STUCK_TIMES_THE_USUAL: u32 = 4;

/// Nobody looks at an open single for this long, so the player was away.
pub(super) const BREAK_WITH_A_SINGLE_OPEN: Duration = Duration::from_secs(5 * 60);
/// Where a pattern is needed, people do think for minutes, but hardly this long without a note.
pub(super) const BREAK: Duration = Duration::from_secs(10 * 60);

/// Notes that are taken out with no longer a pause between them belong to one pattern.
pub(super) const BETWEEN_VICTIMS: Duration = Duration::from_secs(10);

/// One lapse with a single says nothing about a player who found this many others in the same game.
pub(super) const SINGLES_THAT_EXCUSE_A_LAPSE: usize = 5;

/// More moments than this are not read.
pub(super) const MOST_MOMENTS: usize = 6;

/// A real game needs a few dozen searches for a pattern. The limit keeps a freak log from taking minutes,
/// and what comes after it is not credited.
pub(super) const MOST_SEARCHES: usize = 250;

/// The least time in which a practised player spots a step of this tier. It is set low, because too high a
/// figure would deny a strong player their finds.
pub(super) fn time_to_see(tier: Tier) -> Duration {
    Duration::from_secs(match tier {
        Tier::Singles => 0,
        Tier::Basics => 3,
        Tier::Patterns => 12,
        Tier::Advanced => 25,
        _ => 35,
    })
}
