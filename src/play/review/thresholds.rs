//! Every figure that the review judges by, each with its reason.
//!
//! The figures come from how the game is taught and from simulated players. None was fitted to real
//! players' logs.

use std::time::Duration;

use crate::engine::logic::Tier;

/// The time within which a wrong digit or note must be mended to count as a slip. It is enough to
/// see the wrong key on the screen and correct it, and too little to find a contradiction.
pub(super) const SLIP: Duration = Duration::from_secs(5);

/// A digit that needs a named pattern and comes sooner than this looks like a guess. Moving the
/// cursor and typing take a few seconds of it. Between this and the time that the step deserves,
/// nothing is claimed.
pub(super) const GUESS: Duration = Duration::from_secs(8);

/// The shortest pause, with a single on the board, for which the player can count as stuck.
pub(super) const STUCK: Duration = Duration::from_secs(60);
/// How many times their usual time for a digit a pause must last for the player to count as stuck.
/// Without this limit a beginner, who is slow at every digit, would always be stuck.
pub(super) const STUCK_TIMES_THE_USUAL: u32 = 4;

/// The shortest pause that counts as a break while a single is open. Nobody looks at an open single
/// for this long, so the player was away.
pub(super) const BREAK_WITH_A_SINGLE_OPEN: Duration = Duration::from_secs(5 * 60);
/// The shortest pause that counts as a break on any board. Where a pattern is needed, people do
/// think for minutes, but hardly this long without a note.
pub(super) const BREAK: Duration = Duration::from_secs(10 * 60);

/// The longest pause between two removed notes that still belong to one pattern.
pub(super) const BETWEEN_VICTIMS: Duration = Duration::from_secs(10);

/// How many finds of a kind of single, in the same game, excuse one lapse with it. One lapse says
/// nothing about a player who found so many.
pub(super) const SINGLES_THAT_EXCUSE_A_LAPSE: usize = 5;

/// The most moments that a review shows, since a player would not read more.
pub(super) const MOST_MOMENTS: usize = 6;

/// The most searches for a pattern in one review. A real game needs a few dozen. The limit keeps a
/// freak log from taking minutes, and patterns after it are not credited.
pub(super) const MOST_SEARCHES: usize = 250;

/// Returns the least time in which a practised player spots a step of this tier. The times are set
/// low, because too high a figure would deny a strong player their finds.
pub(super) fn time_to_see(tier: Tier) -> Duration {
    Duration::from_secs(match tier {
        Tier::Singles => 0,
        Tier::Basics => 3,
        Tier::Patterns => 12,
        Tier::Advanced => 25,
        _ => 35,
    })
}
