//! The line on standard error that shows a long batch to be alive.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// Work that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_secs(1);
/// A longer gap between pieces is a wait for input, and the work after it is timed anew.
const PAUSE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

pub(super) struct Progress {
    total: Option<u64>,
    style: ProgressStyle,
    /// Held while anything is written. It is locked before `activity`, and is a lock apart so that
    /// slow output does not hold up the reading.
    line: Mutex<Line>,
    activity: Mutex<Activity>,
}

#[derive(Default)]
struct Line {
    /// Dropping the bar clears it.
    bar: Option<ProgressBar>,
    puzzles: u64,
    finished: bool,
}

struct Activity {
    /// Pieces handed out and not yet written.
    under_way: usize,
    /// Whether the input being read is a terminal.
    typed: bool,
    began: Instant,
    latest: Instant,
}

impl Activity {
    fn is_waiting(&self) -> bool {
        self.under_way == 0 && (self.typed || self.latest.elapsed() > PAUSE)
    }

    fn note(&mut self) {
        let now = Instant::now();
        if self.under_way == 0 && now - self.latest > PAUSE {
            self.began = now;
        }
        self.latest = now;
    }
}

impl Progress {
    pub(super) fn start(total: Option<u64>) -> anyhow::Result<Arc<Self>> {
        let template = if total.is_some() {
            "{spinner} {bar:30} {human_pos} of {human_len}, {elapsed}{msg}"
        } else {
            "{spinner} {human_pos} puzzles, {elapsed}"
        };
        let now = Instant::now();
        let progress = Arc::new(Self {
            total,
            style: ProgressStyle::with_template(template)?,
            line: Mutex::default(),
            activity: Mutex::new(Activity { under_way: 0, typed: false, began: now, latest: now }),
        });
        if io::stderr().is_terminal() {
            let progress = progress.clone();
            // Never joined, so that a quick command does not wait for it.
            thread::spawn(move || {
                thread::sleep(PATIENCE);
                while progress.tick() {
                    thread::sleep(TICK);
                }
            });
        }
        Ok(progress)
    }

    /// Draws or clears the line, and tells whether the batch goes on.
    fn tick(&self) -> bool {
        let mut line = lock(&self.line);
        if line.finished {
            return false;
        }
        let activity = lock(&self.activity);
        let (waiting, elapsed) = (activity.is_waiting(), activity.began.elapsed());
        drop(activity);
        if waiting || elapsed < PATIENCE {
            line.bar = None;
            return true;
        }
        let puzzles = line.puzzles;
        let bar = line.bar.get_or_insert_with(|| {
            ProgressBar::with_draw_target(self.total, ProgressDrawTarget::stderr())
                .with_style(self.style.clone())
                .with_elapsed(elapsed)
                .with_finish(ProgressFinish::AndClear)
        });
        bar.update(|state| state.set_pos(puzzles));
        if let Some(left) = self.time_left(puzzles, elapsed) {
            bar.set_message(format!(", {:#} left", HumanDuration(left)));
        }
        true
    }

    /// There is no estimate before the first puzzle.
    fn time_left(&self, puzzles: u64, elapsed: Duration) -> Option<Duration> {
        let ratio = self.total?.saturating_sub(puzzles) as f64 / puzzles as f64;
        Duration::try_from_secs_f64(elapsed.as_secs_f64() * ratio).ok()
    }

    /// Where a person types, the line shows only while a piece is under way.
    pub(super) fn set_typed(&self, typed: bool) {
        lock(&self.activity).typed = typed;
    }

    /// Reading is work too, even where it finds no puzzle.
    pub(super) fn note_read(&self) {
        lock(&self.activity).note();
    }

    pub(super) fn begin_piece(&self) {
        let mut activity = lock(&self.activity);
        activity.note();
        activity.under_way += 1;
    }

    /// Counts a piece as done, and has its report written.
    pub(super) fn end_piece<T>(&self, puzzles: usize, write: impl FnOnce() -> T) -> T {
        let mut line = lock(&self.line);
        line.puzzles += puzzles as u64;
        line.finished = Some(line.puzzles) == self.total;
        let mut activity = lock(&self.activity);
        activity.note();
        activity.under_way -= 1;
        let waiting = activity.is_waiting();
        drop(activity);
        if waiting || line.finished {
            line.bar = None;
        }
        match &line.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    /// Takes the line off the terminal until the next tick, for something else to be written.
    pub(super) fn make_way<T>(&self, write: impl FnOnce() -> T) -> T {
        let mut line = lock(&self.line);
        line.bar = None;
        write()
    }

    pub(super) fn finish(&self) {
        let mut line = lock(&self.line);
        line.bar = None;
        line.finished = true;
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
