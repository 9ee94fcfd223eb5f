//! Runs pieces of work on several threads, and writes their reports in order.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::args;
use super::input::Input;
use super::report::{Report, Status, complain};
use crate::format::{Found, Item};

/// Work that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_secs(1);

/// How a command takes its puzzles.
#[derive(Clone, Copy)]
pub(super) struct ReadOptions {
    /// How many make a piece of work.
    pub(super) chunk: usize,
    /// Whether it has no use for a player's progress, and so need not wait to see if any follows.
    pub(super) givens_only: bool,
}

/// Answers every puzzle of the inputs. Faults in the input are reported.
pub(super) fn answer_puzzles(
    batch: &args::Batch,
    ReadOptions { chunk, givens_only }: ReadOptions,
    answer: impl Fn(&[Found], &mut Report) + Send + Sync + 'static,
) -> anyhow::Result<Status> {
    let inputs = Input::all(&batch.inputs);
    let pieces = move || {
        inputs.into_iter().map(Arc::new).flat_map(move |input| {
            input
                .read(givens_only)
                .flat_map(move |items| split(items, chunk))
                .map(move |items| (input.clone(), items))
        })
    };
    run(batch.threads.count(), None, pieces, move |(input, items): (Arc<Input>, Vec<Item>)| {
        let mut report = Report::default();
        let mut puzzles = Vec::with_capacity(items.len());
        for item in items {
            match item {
                Ok(found) => puzzles.push(found),
                Err(error) => {
                    report.complaints.push(input.describe(&error));
                    report.worsen(Status::BadInput);
                }
            }
        }
        report.puzzles = puzzles.len();
        answer(&puzzles, &mut report);
        report
    })
}

/// Cuts a list into equal parts of at most this length.
fn split<T>(items: Vec<T>, most: usize) -> impl Iterator<Item = Vec<T>> {
    let length = items.len().div_ceil(items.len().div_ceil(most).max(1));
    let mut items = items.into_iter();
    std::iter::from_fn(move || {
        Some(Vec::from_iter(items.by_ref().take(length))).filter(|part| !part.is_empty())
    })
}

/// Only a few pieces are under way at a time, so memory does not grow with their number.
pub(super) fn run<Piece: Send + 'static, Pieces: Iterator<Item = Piece>>(
    threads: usize,
    total: Option<u64>,
    pieces: impl FnOnce() -> Pieces + Send + 'static,
    work: impl Fn(Piece) -> Report + Send + Sync + 'static,
) -> anyhow::Result<Status> {
    if threads == 1 {
        return write(pieces().map(work), total);
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let work = Arc::new(work);
    let (queue, in_order) = mpsc::sync_channel::<Receiver<Report>>(4 * threads);
    // Reading has a thread of its own, so that answers go out while it waits for input.
    thread::spawn(move || {
        pieces().try_for_each(|piece| {
            let (sender, receiver) = mpsc::sync_channel(1);
            let work = work.clone();
            pool.spawn_fifo(move || drop(sender.send(work(piece))));
            queue.send(receiver)
        })
    });
    write(in_order.iter().filter_map(|report| report.recv().ok()), total)
}

fn write(reports: impl Iterator<Item = Report>, total: Option<u64>) -> anyhow::Result<Status> {
    let template = if total.is_some() {
        "{bar:30} {human_pos} of {human_len}, {eta} left"
    } else {
        "{spinner} {human_pos} puzzles, {elapsed}"
    };
    let progress = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
        .with_style(ProgressStyle::with_template(template)?)
        .with_finish(indicatif::ProgressFinish::AndClear);
    let mut quiet_until = Some(Instant::now() + PATIENCE);
    let mut status = Status::Fine;
    let mut out = io::stdout().lock();
    for report in reports {
        if quiet_until.take_if(|time| *time < Instant::now()).is_some() {
            // This target draws nothing unless standard error is a terminal.
            progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        progress.suspend(|| {
            report.complaints.iter().for_each(|complaint| complain(complaint));
            out.write_all(&report.out).and_then(|()| out.flush())
        })?;
        report.failure.map_or(Ok(()), Err)?;
        progress.inc(report.puzzles as u64);
        status = status.max(report.status);
    }
    Ok(status)
}
