//! The thread that serves the store, so that the disk never holds up a frame.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::message::{Message, spawn};
use crate::store::{BETWEEN_RETRIES, Reply, Request, Store, Trouble};
use crate::tui::app::Event;

/// A save waits this long, so that a burst of moves is written once.
const GATHERING: Duration = Duration::from_millis(40);

enum Task {
    Serve(Request),
    /// The same, for someone who waits for the replies.
    Answer(Request, Sender<Vec<Reply>>),
    /// Makes a last try at writing, and answers with the warnings so far.
    Report(Sender<Vec<Trouble>>),
}

pub(super) struct StoreThread {
    tasks: Sender<Task>,
}

impl StoreThread {
    pub(super) fn start(store: Store, warnings: Vec<Trouble>, sender: &Sender<Message>) -> Self {
        let (tasks, queue) = mpsc::channel();
        spawn(sender, move |sender| serve(store, warnings, &queue, sender));
        Self { tasks }
    }

    pub(super) fn request(&self, request: Request) {
        let _ = self.tasks.send(Task::Serve(request));
    }

    pub(super) fn ask(&self, request: Request) -> Vec<Reply> {
        let (sender, replies) = mpsc::channel();
        let _ = self.tasks.send(Task::Answer(request, sender));
        replies.recv().unwrap_or_default()
    }

    /// Waits until every request has been served, and gives the warnings so far.
    pub(super) fn flush(&self) -> Vec<Trouble> {
        let (sender, warnings) = mpsc::channel();
        let _ = self.tasks.send(Task::Report(sender));
        warnings.recv().unwrap_or_default()
    }
}

fn serve(
    mut store: Store,
    mut warnings: Vec<Trouble>,
    queue: &Receiver<Task>,
    sender: &Sender<Message>,
) {
    let mut held_over = None;
    while let Some(task) = held_over.take().or_else(|| next_task(&store, queue)) {
        let mut serve = |request: Request| {
            let replies = store.serve(request);
            for reply in &replies {
                match reply {
                    // Writing may work again. If it does not, the report says so.
                    Reply::Trouble(Trouble::CannotWrite(..)) => {}
                    Reply::Trouble(trouble) => warnings.push(trouble.clone()),
                    _ => {}
                }
            }
            replies
        };
        let forward = |replies: Vec<Reply>| {
            for reply in replies {
                let _ = sender.send(Message::Event(Event::Stored(reply)));
            }
        };
        match task {
            Task::Serve(mut request) => {
                held_over = gather(&mut request, queue);
                forward(serve(request));
            }
            Task::Answer(request, asker) => drop(asker.send(serve(request))),
            Task::Report(asker) => {
                forward(serve(Request::Retry));
                let _ = asker.send([warnings.clone(), store.report_unwritten()].concat());
            }
        }
    }
}

fn next_task(store: &Store, queue: &Receiver<Task>) -> Option<Task> {
    if !store.has_unwritten() {
        return queue.recv().ok();
    }
    match queue.recv_timeout(BETWEEN_RETRIES) {
        Err(RecvTimeoutError::Timeout) => Some(Task::Serve(Request::Retry)),
        received => received.ok(),
    }
}

/// Replaces a save by any newer ones of the same thing. Any other task ends the wait, and is given back.
fn gather(request: &mut Request, queue: &Receiver<Task>) -> Option<Task> {
    if !matches!(request, Request::Save(_) | Request::SaveDraft(_)) {
        return None;
    }
    let deadline = Instant::now() + GATHERING;
    loop {
        match queue.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()? {
            Task::Serve(newer) if replaces(&newer, request) => *request = newer,
            other => return Some(other),
        }
    }
}

fn replaces(newer: &Request, older: &Request) -> bool {
    match (newer, older) {
        (Request::Save(newer), Request::Save(older)) => newer.slot == older.slot,
        (Request::SaveDraft(_), Request::SaveDraft(_)) => true,
        _ => false,
    }
}
