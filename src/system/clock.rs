//! The player's date, and the passing of time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, mem};

use jiff::civil::Date;

use super::signals;

/// A front end wakes at least this often, to read its [`Stopwatch`].
pub(crate) const HEARTBEAT: Duration = Duration::from_secs(1);

/// The date in the local time zone.
pub(crate) fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// Measures time, leaving out any for which the process was suspended or the machine asleep.
pub(crate) struct Stopwatch {
    last_lap: Instant,
    was_suspended: Arc<AtomicBool>,
}

impl Stopwatch {
    pub(crate) fn start() -> io::Result<Self> {
        let was_suspended = Arc::new(AtomicBool::new(false));
        signals::flag_on_continue(&was_suspended)?;
        Ok(Self { last_lap: Instant::now(), was_suspended })
    }

    /// The time since the last lap, or none if the process was stopped during it.
    pub(crate) fn lap(&mut self) -> Duration {
        let passed = mem::replace(&mut self.last_lap, Instant::now()).elapsed();
        // No signal tells of a machine's sleep, but a missed heartbeat does.
        let was_stopped =
            self.was_suspended.swap(false, Ordering::SeqCst) || passed > 2 * HEARTBEAT;
        if was_stopped { Duration::ZERO } else { passed }
    }
}
