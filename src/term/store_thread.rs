//! The thread that serves the store, so that the disk never holds up a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::{Message, spawn};
use crate::app::Event;
use crate::store::{Reply, Request, Saved, Store};

/// A save waits this long, so that a burst of moves is written once.
const GATHERING: Duration = Duration::from_millis(40);

enum Task {
    Serve(Request),
    /// Answers with the warnings so far, once all before it is done.
    Report(Sender<Vec<String>>),
}

pub(super) struct StoreThread {
    running: Option<(Sender<Task>, JoinHandle<()>)>,
}

impl StoreThread {
    pub(super) fn start(store: Store, warnings: Vec<String>, sender: &Sender<Message>) -> Self {
        let (tasks, queue) = mpsc::channel();
        Self {
            running: Some((
                tasks,
                spawn(sender, move |sender| serve(store, warnings, &queue, sender)),
            )),
        }
    }

    pub(super) fn request(&self, request: Request) {
        self.send(Task::Serve(request));
    }

    /// Waits until every request has been served, and gives the warnings so far.
    pub(super) fn flush(&self) -> Vec<String> {
        let (sender, warnings) = mpsc::channel();
        self.send(Task::Report(sender));
        warnings.recv().unwrap_or_default()
    }

    pub(super) fn finish(&mut self) -> Vec<String> {
        let warnings = self.flush();
        if let Some((tasks, thread)) = self.running.take() {
            drop(tasks);
            let _ = thread.join();
        }
        warnings
    }

    fn send(&self, task: Task) {
        if let Some((tasks, _)) = &self.running {
            let _ = tasks.send(task);
        }
    }
}

fn serve(
    mut store: Store,
    mut warnings: Vec<String>,
    queue: &Receiver<Task>,
    sender: &Sender<Message>,
) {
    let (mut held_over, mut save_failure) = (None, None);
    while let Some(mut task) = held_over.take().or_else(|| queue.recv().ok()) {
        if let Task::Serve(Request::Save(saved)) = &mut task {
            held_over = gather_saves(saved, queue);
        }
        match task {
            Task::Report(asker) => {
                drop(asker.send(warnings.iter().cloned().chain(save_failure.clone()).collect()))
            }
            Task::Serve(request) => {
                for reply in store.serve(request) {
                    match &reply {
                        Reply::Saved(result) => {
                            let failure = result
                                .as_ref()
                                .err()
                                .map(|reason| format!("The game was not saved. {reason}"));
                            if std::mem::replace(&mut save_failure, failure) == save_failure {
                                continue;
                            }
                        }
                        Reply::Alert(alert) => warnings.push(alert.clone()),
                        _ => {}
                    }
                    let _ = sender.send(Message::Event(Event::Stored(reply)));
                }
            }
        }
    }
}

/// Replaces a save by any newer ones of the same game. Any other task ends the wait, and is given back.
fn gather_saves(saved: &mut Box<Saved>, queue: &Receiver<Task>) -> Option<Task> {
    let deadline = Instant::now() + GATHERING;
    loop {
        match queue.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()? {
            Task::Serve(Request::Save(newer)) if newer.slot == saved.slot => *saved = newer,
            other => return Some(other),
        }
    }
}
