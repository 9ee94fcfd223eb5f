//! The messages that wake the event loop. Every thread sends them on the same channel.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Sender;
use std::thread;

use crate::tui::app::Event;

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals and raw bytes"))]
pub(super) enum Message {
    Event(Event),
    /// The bytes from one read of the terminal.
    Bytes(Vec<u8>),
    /// Input that the system has decoded already.
    #[cfg_attr(unix, expect(dead_code, reason = "only Windows decodes it"))]
    Input(crossterm::event::Event),
    /// The terminal has taken some output, so a frame that was held back may go.
    Written,
    Resized,
    /// A request to suspend the game. The process stops once the sender inside is dropped.
    Suspend(Sender<()>),
    /// The process was stopped and is running again.
    Continued,
    Quit,
    /// A thread started by [`spawn`] has panicked.
    Panicked,
}

/// Runs `work` on a new thread. A panic there sends [`Message::Panicked`], so that the event loop
/// ends instead of waiting for a result that will never come.
pub(super) fn spawn(
    sender: &Sender<Message>,
    work: impl FnOnce(&Sender<Message>) + Send + 'static,
) {
    let sender = sender.clone();
    thread::spawn(move || {
        if panic::catch_unwind(AssertUnwindSafe(|| work(&sender))).is_err() {
            let _ = sender.send(Message::Panicked);
        }
    });
}
