//! The progress line that a long batch shows on standard error, if that is a terminal.
//!
//! A thread redraws the line at each tick. The line is hidden while the batch waits for input.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// How long work must go on before the progress line appears.
const PATIENCE: Duration = Duration::from_secs(1);
/// The longest gap between pieces that still counts as work. A longer gap is a wait for input, and
/// the work after it is timed anew.
const PAUSE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// The progress of a batch, shared by the threads that read, write and draw.
pub(super) struct Progress {
    /// The number of puzzles in the batch, if it is known.
    total: Option<u64>,
    style: ProgressStyle,
    /// The state of the progress line, whose lock is held while anything is written. Lock it before
    /// `activity`. The two locks are separate so that slow output does not hold up the reading.
    line: Mutex<Line>,
    activity: Mutex<Activity>,
}

#[derive(Default)]
struct Line {
    /// The bar, while it is on the terminal. Dropping it clears the line.
    bar: Option<ProgressBar>,
    puzzles: u64,
    finished: bool,
}

struct Activity {
    /// How many pieces have been handed out and not yet written.
    under_way: usize,
    /// Whether the input being read is a terminal.
    typed: bool,
    /// When the work began, or went on again after the last wait for input.
    began: Instant,
    /// When input was last read, or a piece last began or ended.
    latest: Instant,
}

impl Activity {
    fn is_waiting(&self) -> bool {
        self.under_way == 0 && (self.typed || self.latest.elapsed() > PAUSE)
    }

    /// Records that work is going on now, and restarts the timing if that ends a wait for input.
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

    /// Draws or clears the line, and returns whether the batch goes on.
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

    /// Estimates the time left. Returns `None` if the total is unknown or no puzzle is done yet.
    fn time_left(&self, puzzles: u64, elapsed: Duration) -> Option<Duration> {
        let ratio = self.total?.saturating_sub(puzzles) as f64 / puzzles as f64;
        Duration::try_from_secs_f64(elapsed.as_secs_f64() * ratio).ok()
    }

    /// Records whether the input is a terminal, where the line shows only during a piece of work.
    pub(super) fn set_typed(&self, typed: bool) {
        lock(&self.activity).typed = typed;
    }

    /// Records a read of the input, which counts as work even if it finds no puzzle.
    pub(super) fn note_read(&self) {
        lock(&self.activity).note();
    }

    pub(super) fn begin_piece(&self) {
        let mut activity = lock(&self.activity);
        activity.note();
        activity.under_way += 1;
    }

    /// Counts a piece as done, and calls `write` with the progress line off the terminal.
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

    /// Takes the progress line off the terminal until the next tick, and calls `write`.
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
