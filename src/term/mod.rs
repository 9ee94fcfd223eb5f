//! The world outside: terminal modes, signals, threads, the clock and the event loop.

mod display;
mod input;
mod modes;
mod session;
mod signals;
mod store_thread;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::thread;

use crossterm::event::MouseEvent;

use crate::app::{App, Event};
use crate::store::Store;
use session::Session;

/// All that can wake the loop. Every thread sends on the one channel.
enum Message {
    Event(Event),
    Mouse(MouseEvent),
    /// The terminal's answer about its background.
    Background {
        light: bool,
    },
    /// The screen's size or content can no longer be trusted.
    Repaint,
    /// The process was stopped and is running again.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix stops a process"))]
    Continued,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix stops a process"))]
    Suspend,
    Quit,
    Panicked,
}

/// Runs the game until the player quits or the terminal goes away. Whatever ends it, the game is
/// saved and the terminal restored. Gives the warnings that should outlast the screen.
pub(crate) fn run(app: App, store: Store) -> io::Result<Vec<String>> {
    let (sender, messages) = mpsc::channel();
    let mut session = Session::open(app, store, sender)?;
    let ended = session.run(&messages);
    let warnings = session.close();
    // A terminal that has gone is one way to quit.
    if session::has_terminal() { ended.map(|()| warnings) } else { Ok(warnings) }
}

/// Starts a thread whose panic ends the session, instead of leaving it waiting.
fn spawn(sender: &Sender<Message>, work: impl FnOnce(&Sender<Message>) + Send + 'static) {
    let sender = sender.clone();
    thread::spawn(move || {
        if panic::catch_unwind(AssertUnwindSafe(|| work(&sender))).is_err() {
            let _ = sender.send(Message::Panicked);
        }
    });
}

#[cfg(all(test, unix))]
mod tests;
