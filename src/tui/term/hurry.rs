//! Noticing that keys come faster than the terminal can show them, as when one is held on a slow link.

use std::time::{Duration, Instant};

/// So many keys in a row must find the terminal behind. Quick typing makes fewer.
const LATE_KEYS: usize = 3;
/// A gap longer than that between the repeats of a held key, which is 90 ms at macOS's default.
const PAUSE: Duration = Duration::from_millis(100);

/// A run of keys with no pause between them.
#[derive(Default)]
pub(super) struct Hurry {
    late_keys: usize,
    last_key: Option<Instant>,
}

impl Hurry {
    pub(super) fn add_key(&mut self, now: Instant, is_late: bool) {
        if self.last_key.replace(now).is_some_and(|last| last + PAUSE <= now) {
            self.late_keys = 0;
        }
        self.late_keys += usize::from(is_late);
    }

    /// When the hurry will be over unless another key comes, if there is one now.
    pub(super) fn end(&self, now: Instant) -> Option<Instant> {
        let end = self.last_key? + PAUSE;
        (self.late_keys >= LATE_KEYS && now < end).then_some(end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether there is a hurry after each key, of keys so many milliseconds apart.
    fn hurries(gap: u64, lateness: &[bool]) -> Vec<bool> {
        let (mut hurry, mut now) = (Hurry::default(), Instant::now());
        let press = |&is_late: &bool| {
            now += Duration::from_millis(gap);
            hurry.add_key(now, is_late);
            assert_eq!(hurry.end(now + PAUSE), None);
            hurry.end(now).is_some()
        };
        lateness.iter().map(press).collect()
    }

    #[test]
    fn a_held_key_that_the_terminal_lags_is_a_hurry_until_it_is_let_go() {
        let lateness = [false, true, true, true, false];
        assert_eq!(hurries(33, &lateness), [false, false, false, true, true]);
    }

    #[test]
    fn a_terminal_that_keeps_up_or_keys_with_pauses_make_none() {
        assert_eq!(hurries(33, &[false; 9]), [false; 9]);
        assert_eq!(hurries(150, &[true; 9]), [false; 9]);
    }
}
