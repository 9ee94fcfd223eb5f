//! All that can wake the event loop. Every thread sends on the one channel.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Sender;
use std::thread;

use crate::tui::app::Event;

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals and raw bytes"))]
pub(super) enum Message {
    Event(Event),
    /// One read of the terminal.
    Bytes(Vec<u8>),
    /// Input that the system has decoded already.
    #[cfg_attr(unix, expect(dead_code, reason = "only Windows decodes it"))]
    Input(crossterm::event::Event),
    /// The terminal has taken some output, so a frame that was held back may go.
    Written,
    Resized,
    /// The process will stop once this is dropped.
    Suspend(Sender<()>),
    /// The process was stopped and is running again.
    Continued,
    Quit,
    Panicked,
}

/// Starts a thread whose panic ends the session, instead of leaving it waiting.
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
