//! Writing to the terminal without waiting for it, and knowing when it is behind.
//!
//! A thread does the writing, so a terminal that has stopped reading holds up nothing else. Buffers
//! on the way hide a slow link for seconds, so each frame ends with a question that every terminal
//! answers, and the next frame waits for the answer.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::mem;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::message::{Message, spawn};

/// Asks for the terminal's attributes.
pub(super) const QUERY: &[u8] = b"\x1b[c";
/// So many bytes may be on their way before a frame has to wait.
const WINDOW: usize = 400;
/// A question that has had no answer for this long will get none.
const ANSWER_WAIT: Duration = Duration::from_secs(1);

/// Collects what is to be sent next. Its copies share it.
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

pub(super) struct Output {
    outbox: Outbox,
    chunks: Sender<Vec<u8>>,
    /// The thread sends here after each chunk.
    done: Receiver<()>,
    unwritten: usize,
    /// When each open question was asked, and the bytes that it follows.
    questions: VecDeque<(Instant, usize)>,
    /// Whether this terminal has ever answered.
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

    /// Sends what is in the outbox.
    pub(super) fn send(&mut self) {
        if self.answers { self.send_and_ask() } else { self.hand_over() }
    }

    /// The same, with the question even if the terminal is not known to answer it.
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

    /// The same, for when nobody will be reading the answer.
    pub(super) fn hand_over(&mut self) {
        let chunk = mem::take(&mut *self.outbox.0.borrow_mut());
        if !chunk.is_empty() && self.chunks.send(chunk).is_ok() {
            self.unwritten += 1;
        }
    }

    pub(super) fn acknowledge(&mut self) {
        self.answers = true;
        self.questions.pop_front();
    }

    /// How much longer an answer may still come, if one is awaited.
    pub(super) fn awaited(&mut self) -> Option<Duration> {
        self.questions.retain(|(asked, _)| asked.elapsed() < ANSWER_WAIT);
        self.questions.back().map(|(asked, _)| ANSWER_WAIT.saturating_sub(asked.elapsed()))
    }

    pub(super) fn is_behind(&mut self) -> bool {
        self.unwritten -= self.done.try_iter().count();
        let on_the_way: usize = self.questions.iter().map(|&(_, bytes)| bytes).sum();
        self.unwritten > 0 || self.answers && self.awaited().is_some() && on_the_way > WINDOW
    }

    /// Waits until all has been written, unless the terminal has stopped reading.
    pub(super) fn drain(&mut self) {
        const PATIENCE: Duration = Duration::from_secs(1);
        while self.unwritten > 0 && self.done.recv_timeout(PATIENCE).is_ok() {
            self.unwritten -= 1;
        }
    }
}
