//! The thread that serves the store, so that the disk never holds up a frame.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use super::{Message, spawn};
use crate::app::Event;
use crate::store::{Reply, Request, Store};

enum Task {
    Serve(Request),
    /// Answers with the warnings so far, once all before it is done.
    Report(Sender<Vec<String>>),
}

pub(super) struct Keeper {
    running: Option<(Sender<Task>, JoinHandle<()>)>,
}

impl Keeper {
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
    let (mut backlog, mut save_failure) = (VecDeque::new(), None);
    while let Some(task) = backlog.pop_front().or_else(|| queue.recv().ok()) {
        backlog.extend(queue.try_iter());
        match (task, backlog.front()) {
            // However fast the keys come, the disk is at most one save behind.
            (Task::Serve(Request::Save(old)), Some(Task::Serve(Request::Save(new))))
                if old.slot == new.slot => {}
            (Task::Report(asker), _) => {
                drop(asker.send(warnings.iter().cloned().chain(save_failure.clone()).collect()))
            }
            (Task::Serve(request), _) => {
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
