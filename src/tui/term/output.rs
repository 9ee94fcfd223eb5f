//! Writes to the terminal without waiting for it, and tracks whether it has fallen behind.
//!
//! A thread does the writing, so a terminal that has stopped reading does not block the event loop.
//! Buffers on the way can hide a slow link for seconds, so each frame ends with a question,
//! [`QUERY`]. The answer shows that the terminal has taken in the frame, and new frames are held
//! back while too many bytes are unanswered.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::mem;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::message::{Message, spawn};

/// The request for the terminal's attributes, which nearly every terminal answers.
pub(super) const QUERY: &[u8] = b"\x1b[c";
/// The most bytes that may be unanswered before the next frame is held back.
const WINDOW: usize = 400;
/// How long to wait for the answer to a [`QUERY`] before giving up on it.
const ANSWER_WAIT: Duration = Duration::from_secs(1);

/// The bytes to send to the terminal next. Clones share one buffer.
#[derive(Clone, Default)]
pub(super) struct Outbox(Rc<RefCell<Vec<u8>>>);

impl Write for Outbox {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The event loop's handle on the thread that writes to the terminal.
pub(super) struct Output {
    outbox: Outbox,
    chunks: Sender<Vec<u8>>,
    /// The channel on which the writing thread reports each chunk that it has written.
    done: Receiver<()>,
    /// The number of chunks handed to the writing thread and not yet known to be written.
    unwritten: usize,
    /// The time of each unanswered [`QUERY`], oldest first, with the length of the chunk before it.
    questions: VecDeque<(Instant, usize)>,
    /// Whether the terminal has ever answered a [`QUERY`].
    answers: bool,
}

impl Output {
    pub(super) fn start(sender: &Sender<Message>) -> Self {
        let (chunks, queue) = mpsc::channel::<Vec<u8>>();
        let (report, done) = mpsc::channel();
        spawn(sender, move |sender| {
            for chunk in queue {
                // An error means that the terminal has gone, which the loop sees for itself.
                let _ = io::stdout().write_all(&chunk).and_then(|()| io::stdout().flush());
                let _ = report.send(());
                let _ = sender.send(Message::Written);
            }
        });
        let outbox = Outbox::default();
        Self { outbox, chunks, done, unwritten: 0, questions: VecDeque::new(), answers: false }
    }

    pub(super) fn outbox(&self) -> Outbox {
        self.outbox.clone()
    }

    /// Sends the outbox's bytes, followed by a [`QUERY`] if the terminal is known to answer one.
    pub(super) fn send(&mut self) {
        if self.answers { self.send_and_ask() } else { self.hand_over() }
    }

    /// Sends the outbox's bytes followed by a [`QUERY`], even if the terminal is not known to
    /// answer one. Does nothing if the outbox is empty.
    pub(super) fn send_and_ask(&mut self) {
        let mut bytes = self.outbox.0.borrow_mut();
        if bytes.is_empty() {
            return;
        }
        self.questions.push_back((Instant::now(), bytes.len()));
        bytes.extend(QUERY);
        drop(bytes);
        self.hand_over();
    }

    /// Hands the outbox's bytes to the writing thread without adding a [`QUERY`].
    pub(super) fn hand_over(&mut self) {
        let chunk = mem::take(&mut *self.outbox.0.borrow_mut());
        if !chunk.is_empty() && self.chunks.send(chunk).is_ok() {
            self.unwritten += 1;
        }
    }

    /// Records that the terminal has answered the oldest open [`QUERY`].
    pub(super) fn acknowledge(&mut self) {
        self.answers = true;
        self.questions.pop_front();
    }

    /// Returns how much longer to wait for the answer to the latest [`QUERY`], or `None` if every
    /// one has been answered or given up on.
    pub(super) fn awaited(&mut self) -> Option<Duration> {
        self.questions.retain(|(asked, _)| asked.elapsed() < ANSWER_WAIT);
        self.questions.back().map(|(asked, _)| ANSWER_WAIT.saturating_sub(asked.elapsed()))
    }

    /// Returns whether the next frame should be held back, because earlier output is still being
    /// written or more than [`WINDOW`] bytes of it are unanswered.
    pub(super) fn is_behind(&mut self) -> bool {
        self.unwritten -= self.done.try_iter().count();
        let on_the_way: usize = self.questions.iter().map(|&(_, bytes)| bytes).sum();
        self.unwritten > 0 || self.answers && self.awaited().is_some() && on_the_way > WINDOW
    }

    /// Waits until every chunk has been written. Gives up if one takes over a second, since the
    /// terminal may have stopped reading.
    pub(super) fn drain(&mut self) {
        const PATIENCE: Duration = Duration::from_secs(1);
        while self.unwritten > 0 && self.done.recv_timeout(PATIENCE).is_ok() {
            self.unwritten -= 1;
        }
    }
}
